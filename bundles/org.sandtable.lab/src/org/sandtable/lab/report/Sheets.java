package org.sandtable.lab.report;

import com.google.common.collect.Multiset;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sandtable.compiler.ir.Position;
import org.sandtable.games.Match;
import org.sandtable.games.Match.Outcome;
import org.sandtable.lab.GameList;
import org.sandtable.lab.Results;
import org.sandtable.lab.Tally;
import org.sandtable.lab.Variant;
import org.sandtable.lab.statistics.Interval;
import org.sandtable.lab.survey.Survey;
import org.sandtable.model.Setup;
import org.sandtable.model.Side;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.syntax.Wording;

/** The tables that any run has. Counts of what units did are means for a game. */
public final class Sheets {
    private Sheets() {}

    /** Always the same sheets, in the same order, though some may have no rows. */
    public static List<Sheet> all(Results run) {
        return List.of(
                outcomes(run),
                endings(run),
                units(run),
                objectives(run),
                turns(run),
                squares(run),
                faults(run),
                games(run.variant(), run.games()));
    }

    private static Sheet outcomes(Results run) {
        return new Sheet.Of<>(Tally.OUTCOMES)
                .column("Outcome", outcome -> Cell.text(Words.outcome(outcome)))
                .column("Games", outcome -> Cell.whole(run.tally().count(outcome)))
                .rate("Share", run.tally()::rate)
                .named("outcomes");
    }

    public static Sheet endings(Results run) {
        Multiset<Survey.Ending> endings = run.survey().endings();
        return new Sheet.Of<>(endings.elementSet().stream()
                        .sorted(Comparator.comparing(Survey.Ending::outcome).thenComparing(Survey.Ending::cause))
                        .toList())
                .column("Outcome", ending -> Cell.text(Words.outcome(ending.outcome())))
                .column("Cause", ending -> Cell.text(ending.cause()))
                .column("Games", ending -> Cell.whole(endings.count(ending)))
                .rate(
                        "Share",
                        ending -> Interval.wilson(
                                endings.count(ending), run.tally().games()))
                .named("endings");
    }

    public static Sheet units(Results run) {
        double games = run.tally().games();
        boolean ranks = run.variant().scenario() instanceof StrategoScenario;
        var sheet = new Sheet.Of<>(run.survey().troops())
                .column("Side", unit -> Cell.text(Wording.proper(unit.troop().side())))
                .column(ranks ? "Rank" : "Unit", unit -> Cell.text(unit.troop().name()))
                .column(
                        ranks ? "Pieces" : "Strength",
                        unit -> Cell.whole(unit.troop().pieces() * unit.troop().strength()))
                .column(
                        "Survives %",
                        unit -> Cell.percent(
                                1 - unit.deaths() / games / unit.troop().pieces()))
                .column("Lost in turn", unit -> Cell.mean(unit.meanTurnOfDeath()))
                .column("Fights", unit -> Cell.mean(unit.fights() / games))
                .column(ranks ? "Pieces taken" : "Damage dealt", unit -> Cell.mean(unit.inflicted() / games))
                .column(ranks ? "Pieces lost" : "Damage taken", unit -> Cell.mean(unit.suffered() / games));
        if (!ranks) {
            sheet.column("Objectives taken", unit -> Cell.mean(unit.captures() / games));
        }
        return sheet.named("units");
    }

    public static Sheet objectives(Results run) {
        int games = run.tally().games();
        return new Sheet.Of<>(run.survey().objectives())
                .column("Square", each -> Cell.text(each.objective().square()))
                .column("Terrain", each -> Cell.text(each.objective().terrain()))
                .column(
                        "Starts as",
                        each -> Cell.text(Wording.proper(each.objective().holder())))
                .rate("Falls", each -> Interval.wilson(each.gamesTaken(), games))
                .column("Falls in turn", each -> Cell.mean(each.meanTurnOfFall()))
                .column("Changes hands", each -> Cell.mean((double) each.captures() / games))
                .column("Kept at the end %", each -> Cell.percent(1 - (double) each.gamesLost() / games))
                .named("objectives");
    }

    private static Sheet turns(Results run) {
        var sheet = new Sheet.Of<>(
                        IntStream.rangeClosed(1, run.tally().longest()).boxed().toList())
                .column("Turn", Cell::whole);
        for (Side side : Side.VALUES) {
            double[] strength = run.strength(side);
            sheet.column(Wording.proper(side) + " strength", turn -> Cell.mean(strength[turn]));
        }
        for (Outcome outcome : Tally.OUTCOMES) {
            int[] lengths = run.lengths(outcome);
            sheet.column(Words.outcome(outcome), turn -> Cell.whole(lengths[turn]));
        }
        return sheet.named("turns");
    }

    private static Sheet squares(Results run) {
        var sheet = new Sheet.Of<>(run.variant().scenario().squares())
                .column("Column", square -> Cell.whole(square.column()))
                .column("Row", square -> Cell.whole(square.row()));
        for (Survey.Heat heat : Survey.Heat.values()) {
            sheet.column(heat.label(), square -> Cell.fine(run.heat(heat, square)));
        }
        return sheet.named("squares");
    }

    public static Sheet faults(Results run) {
        return new Sheet.Of<>(run.games().stoppages())
                .column("Line", each -> Cell.text(each.fault().position().brief()))
                .column("Games", each -> Cell.whole(each.games()))
                .column("First fault", each -> Cell.text(each.fault().getMessage()))
                .column("Seed", each -> Cell.whole(each.seed()))
                .column("Turn", each -> Cell.whole(each.turn()))
                .named("faults");
    }

    public static Sheet games(Variant variant, List<GameList.Game> games) {
        var sheet = new Sheet.Of<>(games)
                .column("Game", game -> Cell.whole(game.number()))
                .column("Seed", game -> Cell.whole(game.seed()))
                .column("Outcome", game -> Cell.text(Words.outcome(game.outcome())))
                .column("Turns", game -> Cell.whole(game.turns()));
        if (variant.setups() > 0) {
            List<Setup> setups = ((StrategoScenario) variant.scenario()).setups();
            Function<GameList.Game, Match.Deal> deal =
                    game -> variant.dealOf(game.number()).orElseThrow();
            sheet.column(
                            "Blue's set-up",
                            deal.andThen(
                                    each -> Cell.text(setups.get(each.blue()).getName())))
                    .column(
                            "Red's set-up",
                            deal.andThen(
                                    each -> Cell.text(setups.get(each.red()).getName())));
        }
        return sheet.column(
                        "Stopped at",
                        game -> Cell.text(game.stoppedAt().map(Position::brief).orElse("")))
                .named("games");
    }
}
