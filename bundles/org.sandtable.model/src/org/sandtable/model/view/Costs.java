package org.sandtable.model.view;

/** What a terrain does to movement and combat, and the manual's two movement costs that are not a number of points. */
public final class Costs {
    public static final int IMPASSABLE = 8;
    public static final int WATER = 9;

    private Costs() {}

    /** A movement cost, 0-9, as a player would say it. */
    public static String inWords(int cost) {
        return switch (cost) {
            case 0 -> "free";
            case 1 -> "1 point";
            case IMPASSABLE -> "aircraft only";
            case WATER -> "boats only";
            default -> cost + " points";
        };
    }

    /** A combat modifier as a player would say it. */
    public static String modifierInWords(int modifier) {
        return modifier == 0 ? "no effect" : signed(modifier) + " strength";
    }

    public static String signed(int modifier) {
        return (modifier > 0 ? "+" : "") + modifier;
    }
}
