package org.sandtable.scenario.art;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.common.util.ECollections;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.sandtable.model.Icon;
import org.sandtable.model.ModelFactory;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Terrain;
import org.sandtable.model.UnitIcon;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.StrategoSlots;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.syntax.Wording;

/** A numbered place for an icon, filled or not. */
public record Slot(Kind kind, int number) {
    /** Units and terrain are numbered apart. */
    public enum Kind {
        UNIT(UnitIcon.class),
        TERRAIN(Terrain.class);

        private final Class<? extends Icon> type;

        Kind(Class<? extends Icon> type) {
            this.type = type;
        }

        public Class<? extends Icon> type() {
            return type;
        }

        public List<Slot> slots(Scenario scenario) {
            return IntStream.rangeClosed(1, this == UNIT ? scenario.unitSlots() : scenario.terrainSlots())
                    .mapToObj(number -> new Slot(this, number))
                    .toList();
        }

        /** Its keyword. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Slot of(Icon icon) {
        return new Slot(icon instanceof Terrain ? Kind.TERRAIN : Kind.UNIT, icon.getSlot());
    }

    public Optional<Icon> icon(Scenario scenario) {
        return scenario.artworks(Icon.class)
                .filter(icon -> of(icon).equals(this))
                .findFirst();
    }

    /** An icon for this slot, which is in no file yet. */
    public Icon newIcon(String name, Bitmap pixels) {
        Icon icon =
                kind == Kind.UNIT ? ModelFactory.eINSTANCE.createUnitIcon() : ModelFactory.eINSTANCE.createTerrain();
        icon.setSlot(number);
        icon.setName(name);
        icon.getRows().addAll(pixels.rows());
        return icon;
    }

    /** An icon for this slot that, if it is terrain, has the effects of another. */
    public Icon copyOf(Icon model, String name, Bitmap pixels) {
        Icon icon = EcoreUtil.copy(model);
        icon.setSlot(number);
        icon.setName(name);
        ECollections.setEList(icon.getRows(), pixels.rows());
        return icon;
    }

    /** The slots of this kind and side that are not reserved. */
    public List<Slot> ordinaryLike(Scenario scenario) {
        return kind.slots(scenario).stream()
                .filter(slot ->
                        slot.meaning(scenario).isEmpty() && slot.side(scenario).equals(side(scenario)))
                .toList();
    }

    /** What a new icon here starts as: the background of the others of its kind and side. */
    public Bitmap blank(Scenario scenario) {
        int background = Colours.background(scenario.artworks(kind.type)
                .filter(icon -> of(icon).side(scenario).equals(side(scenario)))
                .map(Bitmap::new));
        return new Patch(0, 0, scenario.iconSize(), scenario.iconSize()).blank(background);
    }

    /** Whose a unit slot is. */
    public Optional<Side> side(Scenario scenario) {
        int lastOfBlue =
                scenario instanceof StrategoScenario ? StrategoSlots.back(Side.BLUE) : WargameSlots.flipSide(Side.BLUE);
        return kind == Kind.UNIT ? Optional.of(number <= lastOfBlue ? Side.BLUE : Side.RED) : Optional.empty();
    }

    /** The other side's slot for the same unit, or for the same objective. */
    public Optional<Slot> opposite(Scenario scenario) {
        if (kind == Kind.TERRAIN) {
            return WargameSlots.holder(number).flatMap(holder -> partner(scenario));
        }
        // In both games the two backs lie side by side, between the two armies.
        int army = scenario.unitSlots() / 2 - 1;
        int step = number == army + 1 || number == army + 2 ? 1 : army + 2;
        return side(scenario).map(side -> new Slot(kind, side == Side.BLUE ? number + step : number - step));
    }

    /** What a bridge or an objective turns into during a game. */
    public Optional<Slot> partner(Scenario scenario) {
        return kind == Kind.TERRAIN && scenario instanceof WargameScenario
                ? WargameSlots.partner(number).stream()
                        .mapToObj(other -> new Slot(kind, other))
                        .findFirst()
                : Optional.empty();
    }

    /** What the game takes the icon here to be. Empty if the slot is not reserved. */
    public Optional<String> meaning(Scenario scenario) {
        if (scenario instanceof StrategoScenario stratego) {
            return kind == Kind.UNIT ? side(scenario).flatMap(side -> piece(stratego, side)) : strategoGround();
        }
        return kind == Kind.TERRAIN
                ? wargameGround()
                : side(scenario)
                        .filter(side -> number == WargameSlots.flipSide(side))
                        .map(side -> Wording.proper(side) + "'s flip side");
    }

    /** How the game draws this slot though no file names it. */
    public Optional<String> useByGame(Scenario scenario) {
        return meaning(scenario)
                .or(() -> Optional.of("Vegetation").filter(plant -> scenario instanceof StrategoScenario))
                .map("The game: "::concat);
    }

    private Optional<String> piece(StrategoScenario scenario, Side side) {
        return Rank.VALUES.stream()
                .filter(rank -> StrategoSlots.face(side, rank) == number)
                .findFirst()
                .map(scenario::rankName)
                .or(() -> Optional.of("back").filter(back -> number == StrategoSlots.back(side)))
                .map(piece -> Wording.proper(side) + "'s " + piece);
    }

    private Optional<String> strategoGround() {
        return Optional.ofNullable(
                switch (number) {
                    case StrategoSlots.FIELD, StrategoSlots.OTHER_FIELD -> "Field";
                    case StrategoSlots.POND -> "Pond";
                    case StrategoSlots.SHORE_TOP_AND_BOTTOM -> "Shore above and below";
                    case StrategoSlots.SHORE_LEFT_AND_RIGHT -> "Shore left and right";
                    case StrategoSlots.INNER_CORNERS -> "Lake's inner corners";
                    case StrategoSlots.OPEN_WATER -> "Open water";
                    default -> null;
                });
    }

    private Optional<String> wargameGround() {
        if (WargameSlots.isBridge(number)) {
            return Optional.of("Bridge");
        }
        if (WargameSlots.isBlownBridge(number)) {
            return Optional.of("Blown bridge");
        }
        return switch (number) {
            case WargameSlots.EXPLOSION -> Optional.of("Explosion");
            case WargameSlots.OBSTRUCTION -> Optional.of("Obstruction");
            default -> WargameSlots.holder(number).map(side -> Wording.proper(side) + "'s objective");
        };
    }

    /** "terrain 9". */
    @Override
    public String toString() {
        return kind + " " + number;
    }
}
