package org.sandtable.scenario.edit;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EReference;
import org.sandtable.model.ModelFactory;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Replacements;
import org.sandtable.model.Side;
import org.sandtable.model.Sides;
import org.sandtable.model.Situation;
import org.sandtable.model.Square;
import org.sandtable.model.Wargame;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.syntax.Wording;

/** The wargame's own settings. */
public final class WargameEdits {
    /** The two saved games that a disk can come with. */
    public enum Save {
        ONE_PLAYER("one-player", Literals.WARGAME__ONE_PLAYER_SAVE),
        TWO_PLAYER("two-player", Literals.WARGAME__TWO_PLAYER_SAVE);

        private final String name;
        private final Phrase phrase;

        Save(String word, EReference feature) {
            name = "the saved " + word + " game";
            phrase = new Phrase("saved " + word, feature);
        }

        public Setting<Boolean> wanted() {
            return new Setting<>(
                    name,
                    phrase.feature(),
                    scenario -> situation(scenario) != null,
                    (scenario, wanted) -> wanted
                            ? phrase.setBelow(scenario.game(), "seed " + FIRST_OFFER + " turn " + FIRST_OFFER)
                            : phrase.remove(scenario.game()));
        }

        public Setting<Integer> seed() {
            return number(new Phrase("seed", Literals.SITUATION__SEED));
        }

        public Setting<Integer> turn() {
            return number(new Phrase("turn", Literals.SITUATION__TURN));
        }

        private Setting<Integer> number(Phrase part) {
            return new Setting<Integer>(
                            "the " + part.words() + " of " + name,
                            part.feature(),
                            scenario -> situation(scenario) == null
                                    ? FIRST_OFFER
                                    : (Integer) situation(scenario).eGet(part.feature()),
                            (scenario, value) -> part.set(situation(scenario), value.toString()))
                    .within(this::situation)
                    .onlyWith(wanted());
        }

        private Situation situation(Scenario scenario) {
            return (Situation) scenario.game().eGet(phrase.feature());
        }
    }

    /** What the numbers of a saved game, and the last turn, start at when they are turned on. */
    private static final int FIRST_OFFER = 3;

    private static final int LAST_TURN_OFFER = 20;

    private static final Phrase LAST = new Phrase("last turn", Literals.WARGAME__LAST_TURN);
    private static final Phrase TERMS = new Phrase("", Literals.WARGAME__REPLACEMENTS);

    public static final Setting<Side> FIRST_MOVER = Setting.line(
            "who moves first", new Phrase("first move", Literals.WARGAME__FIRST_MOVER), Side.class, Side::getLiteral);

    public static final Setting<Side> PLAYER = Setting.line(
            "the player's side", new Phrase("player", Literals.WARGAME__PLAYER), Side.class, Side::getLiteral);

    public static final Setting<Sides> OBJECTIVE_WINNERS = Setting.line(
            "who wins by objectives",
            new Phrase("objectives win for", Literals.WARGAME__OBJECTIVE_WINNERS),
            Sides.class,
            Sides::getLiteral);

    public static final Setting<Boolean> OBSTRUCTIONS_CLEARABLE = Setting.line(
            "whether obstructions can be cleared",
            new Phrase("obstructions", Literals.WARGAME__OBSTRUCTIONS_CLEARABLE),
            Boolean.class,
            TypedValues.values().clearableOrPermanent()::toString);

    public static final Setting<Boolean> HAS_LAST_TURN = new Setting<>(
            "the turn limit",
            LAST.feature(),
            scenario -> game(scenario).isSetLastTurn(),
            (scenario, limited) -> limited
                    ? LAST.setBelow(scenario.game(), Integer.toString(LAST_TURN_OFFER))
                    : removeLastTurn(game(scenario)));

    public static final Setting<Integer> LAST_TURN = new Setting<Integer>(
                    "the last turn",
                    LAST.feature(),
                    scenario -> ((WargameScenario) scenario).lastTurn().orElse(LAST_TURN_OFFER),
                    (scenario, turn) -> GameEdits.replaceNumber(scenario.game(), LAST.feature(), turn))
            .onlyWith(HAS_LAST_TURN);

    /** Never {@link Sides#BOTH}. */
    public static final Setting<Sides> LAST_TURN_WINNER = new Setting<Sides>(
                    "who wins after the last turn",
                    Literals.WARGAME__LAST_TURN_WINNER,
                    scenario -> game(scenario).getLastTurnWinner(),
                    (scenario, winner) -> new Phrase("winner", Literals.WARGAME__LAST_TURN_WINNER)
                            .setAfter(scenario.game(), LAST.feature(), winner.getLiteral()))
            .onlyWith(HAS_LAST_TURN);

    public static final Setting<Boolean> HAS_REPLACEMENTS = new Setting<>(
            "whether replacements come",
            TERMS.feature(),
            scenario -> ((WargameScenario) scenario).replacements().isPresent(),
            (scenario, come) ->
                    come ? TERMS.remove(scenario.game()) : TERMS.setBelow(scenario.game(), "replacements none"));

    public static final Setting<Integer> REPLACEMENTS_FROM =
            term("first turn", "from turn", Literals.REPLACEMENTS__FROM_TURN, Object::toString);

    /** The 3 of "1 in 3". */
    public static final Setting<Integer> REPLACEMENTS_CHANCE = term(
            "chance",
            "chance",
            Literals.REPLACEMENTS__ONE_IN,
            TypedValues.values().chance()::toString);

    public static final Setting<Integer> REPLACEMENTS_GAIN =
            term("strength", "gain", Literals.REPLACEMENTS__GAIN, Object::toString);

    /** An entry that a misshapen table lacks reads as the manual's. The manual's own table is left out of the file. */
    public static final Setting<Results> RESULTS = new Setting<>(
            "the Combat Results Table",
            Literals.WARGAME__RESULTS,
            scenario -> Results.of(game(scenario)),
            (scenario, results) -> results.writeTo(game(scenario)));

    /** {@link ArtEdits#setColour} changes the colours themselves. */
    public static final Setting<Boolean> OWN_PALETTE = new Setting<>(
            "the palette",
            Literals.WARGAME__PALETTE,
            scenario -> game(scenario).getPalette() != null,
            (scenario, own) -> own
                    ? ArtEdits.setPalette((WargameScenario) scenario, ((WargameScenario) scenario).palette())
                    : ArtEdits.PALETTE.remove(scenario.game()));

    private WargameEdits() {}

    public static Setting<Integer> baseColumn(Side side) {
        return base(side, "column", Square::column, (old, column) -> new Square(column, old.row()));
    }

    public static Setting<Integer> baseRow(Side side) {
        return base(side, "row", Square::row, (old, row) -> new Square(old.column(), row));
    }

    private static Setting<Integer> base(
            Side side, String part, ToIntFunction<Square> read, BiFunction<Square, Integer, Square> move) {
        var phrase = new Phrase(
                "base " + side, side == Side.BLUE ? Literals.WARGAME__BLUE_BASE : Literals.WARGAME__RED_BASE);
        Function<Scenario, Square> base = scenario -> ((WargameScenario) scenario).base(side);
        return new Setting<>(
                "the " + part + " of " + Wording.proper(side) + "'s air base",
                phrase.feature(),
                scenario -> read.applyAsInt(base.apply(scenario)),
                (scenario, value) -> phrase.setBelow(
                        scenario.game(), move.apply(base.apply(scenario), value).toString()));
    }

    private static List<Replacement> removeLastTurn(Wargame game) {
        return GameEdits.isWritten(game, Literals.WARGAME__LAST_TURN_WINNER)
                ? new Phrase(LAST.spell(game.getLastTurn() + " winner"), Literals.WARGAME__LAST_TURN_WINNER)
                        .remove(game)
                : LAST.remove(game);
    }

    private static Setting<Integer> term(
            String name, String words, EAttribute feature, Function<Integer, String> spell) {
        var phrase = new Phrase(words, feature);
        Function<Scenario, Replacements> terms = scenario -> game(scenario).getReplacements();
        return new Setting<Integer>(
                        "the " + name + " of replacements",
                        feature,
                        scenario -> (Integer) Objects.requireNonNullElseGet(
                                        terms.apply(scenario), ModelFactory.eINSTANCE::createReplacements)
                                .eGet(feature),
                        (scenario, value) -> terms.apply(scenario) == null
                                ? TERMS.setBelow(scenario.game(), "replacements " + phrase.spell(spell.apply(value)))
                                : phrase.set(terms.apply(scenario), spell.apply(value)))
                .within(terms)
                .onlyWith(HAS_REPLACEMENTS);
    }

    private static Wargame game(Scenario scenario) {
        return (Wargame) scenario.game();
    }
}
