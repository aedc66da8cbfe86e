package org.sandtable.model.view;

import java.util.Optional;
import java.util.OptionalInt;
import org.sandtable.model.Side;

/** The icon slots that the wargame's manual reserves. */
public final class WargameSlots {
    public static final int EXPLOSION = 43;
    public static final int OBSTRUCTION = 44;

    private WargameSlots() {}

    public static int firstUnit(Side side) {
        return side == Side.BLUE ? 1 : 13;
    }

    public static int lastUnit(Side side) {
        return side == Side.BLUE ? 10 : 22;
    }

    public static boolean isUnitOf(Side side, int slot) {
        return slot >= firstUnit(side) && slot <= lastUnit(side);
    }

    /** The unit slot of a counter that is not exposed. */
    public static int flipSide(Side side) {
        return side == Side.BLUE ? 11 : 12;
    }

    public static boolean isBridge(int slot) {
        return slot == 9 || slot == 10;
    }

    public static boolean isBlownBridge(int slot) {
        return slot == 41 || slot == 42;
    }

    /** As an obstruction, an objective could never be taken, nor a bridge repaired. */
    public static boolean mayBeBombable(int slot) {
        return holder(slot).isEmpty() && !isBlownBridge(slot);
    }

    /** Who holds the objective in a terrain slot; empty for other ground. */
    public static Optional<Side> holder(int slot) {
        return switch (slot) {
            case 32, 33 -> Optional.of(Side.RED);
            case 34, 35 -> Optional.of(Side.BLUE);
            default -> Optional.empty();
        };
    }

    /** What a bridge becomes when it is blown or repaired, or an objective when it changes hands. */
    public static OptionalInt partner(int slot) {
        return switch (slot) {
            case 9, 10 -> OptionalInt.of(slot + 32);
            case 41, 42 -> OptionalInt.of(slot - 32);
            case 32, 33 -> OptionalInt.of(slot + 2);
            case 34, 35 -> OptionalInt.of(slot - 2);
            default -> OptionalInt.empty();
        };
    }
}
