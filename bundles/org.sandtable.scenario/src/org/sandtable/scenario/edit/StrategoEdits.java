package org.sandtable.scenario.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAttribute;
import org.sandtable.model.Game;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.syntax.Wording;
import org.sandtable.scenario.validation.StrategoChecks;

/** Stratego's own settings. */
public final class StrategoEdits {
    public static final Setting<Integer> COLUMNS = size(
            "the board's width", Literals.STRATEGO__COLUMNS, (scenario, columns) -> columns + " by " + scenario.rows());

    public static final Setting<Integer> ROWS =
            size("the board's height", Literals.STRATEGO__ROWS, (scenario, rows) -> scenario.columns() + " by " + rows);

    public static final Setting<Integer> SETUP_ROWS = Setting.line(
            "the set-up rows",
            new Phrase("setup rows", Literals.STRATEGO__SETUP_ROWS),
            Integer.class,
            Object::toString);

    /** Those squares of the lakes that lie between the armies. */
    public static final Setting<Set<Square>> LAKES = new Setting<>(
            "the lakes",
            Literals.STRATEGO__LAKES,
            scenario -> lakesOf((StrategoScenario) scenario),
            (scenario, lakes) -> new Phrase("lakes", Literals.STRATEGO__LAKES).setBelow(scenario.game(), spell(lakes)));

    public static final Setting<Boolean> SURVIVORS_FACE_UP = Setting.line(
            "how survivors are shown",
            new Phrase("survivors face", Literals.STRATEGO__SURVIVORS_FACE_UP),
            Boolean.class,
            TypedValues.values().upOrDown()::toString);

    public static final Setting<Boolean> TWO_SQUARE_RULE = Setting.line(
            "the two-square rule",
            new Phrase("two-square rule", Literals.STRATEGO__TWO_SQUARE_RULE),
            Boolean.class,
            TypedValues.values().onOrOff()::toString);

    private StrategoEdits() {}

    public static Setting<String> commander(Side side) {
        EAttribute feature = side == Side.BLUE ? Literals.STRATEGO__BLUE_COMMANDER : Literals.STRATEGO__RED_COMMANDER;
        return Setting.line(
                Wording.proper(side) + "'s commander",
                new Phrase("commander " + side, feature),
                String.class,
                TypedValues::name);
    }

    public static Setting<Integer> count(Rank rank) {
        return ofRank(
                rank, new Phrase("count", Literals.RANK_SETTING__COUNT), board -> board.count(rank), Object::toString);
    }

    public static Setting<String> name(Rank rank) {
        return ofRank(
                rank,
                new Phrase("name", Literals.RANK_SETTING__NAME),
                board -> board.rankName(rank),
                TypedValues::name);
    }

    private static <T> Setting<T> ofRank(
            Rank rank, Phrase phrase, Function<StrategoScenario, T> read, Function<T, String> spell) {
        return new Setting<T>(
                        "the " + Ranks.usualName(rank) + "'s " + phrase.words(),
                        phrase.feature(),
                        scenario -> read.apply((StrategoScenario) scenario),
                        (scenario, value) -> setRank((StrategoScenario) scenario, rank, phrase, spell.apply(value)))
                .within(scenario -> ((StrategoScenario) scenario).setting(rank).orElse(null));
    }

    private static List<Replacement> setRank(StrategoScenario board, Rank rank, Phrase phrase, String value) {
        return board.setting(rank).map(line -> phrase.set(line, value)).orElseGet(() -> {
            Game game = board.game();
            String line = "rank " + rank + " " + phrase.spell(value);
            return GameEdits.isWritten(game, Literals.STRATEGO__RANKS)
                    ? new Layout(game).addBelow(game, Literals.STRATEGO__RANKS, List.of(line))
                    : new Phrase("", Literals.STRATEGO__RANKS).setBelow(game, line);
        });
    }

    private static Setting<Integer> size(String name, EAttribute feature, BiFunction<Scenario, Integer, String> spell) {
        return new Setting<>(
                name,
                feature,
                scenario -> (Integer) scenario.game().eGet(feature),
                (scenario, size) -> GameEdits.isWritten(scenario.game(), feature)
                        ? GameEdits.replaceNumber(scenario.game(), feature, size)
                        : new Phrase("board", feature).setBelow(scenario.game(), spell.apply(scenario, size)));
    }

    private static Set<Square> lakesOf(StrategoScenario board) {
        return StrategoChecks.hasBoard(board)
                ? board.squares().stream()
                        .filter(square -> board.isLake(square) && !board.isHome(square))
                        .collect(Collectors.toUnmodifiableSet())
                : Set.of();
    }

    /** As rectangles: each starts at the first square left, and grows to the right and then down. */
    private static String spell(Set<Square> lakes) {
        var left = new TreeSet<>(Square.ROW_BY_ROW);
        left.addAll(lakes);
        var areas = new ArrayList<String>();
        while (!left.isEmpty()) {
            Square from = left.first();
            Square to = from;
            while (left.contains(to.plus(1, 0))) {
                to = to.plus(1, 0);
            }
            while (from.through(to.plus(0, 1)).allMatch(left::contains)) {
                to = to.plus(0, 1);
            }
            from.through(to).forEach(left::remove);
            areas.add(from.equals(to) ? from.toString() : from + " to " + to);
        }
        return areas.isEmpty() ? "none" : String.join(", ", areas);
    }
}
