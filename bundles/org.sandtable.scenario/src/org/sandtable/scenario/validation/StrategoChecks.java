package org.sandtable.scenario.validation;

import java.util.stream.Stream;
import org.eclipse.xtext.validation.Check;
import org.sandtable.model.Area;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Rank;
import org.sandtable.model.RankSetting;
import org.sandtable.model.Square;
import org.sandtable.model.Stratego;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.Rule;

/** Stratego's board and army. */
public class StrategoChecks extends Checks {
    /** Whether the board is sound enough to check anything against it. */
    public static boolean hasBoard(StrategoScenario scenario) {
        return hasSizes(scenario) && 2 * scenario.setupRows() <= scenario.rows();
    }

    /** Whether set-ups can be checked, without repeating in each of them a fault of the game file. */
    public static boolean hasBoardAndArmy(StrategoScenario scenario) {
        return hasBoard(scenario)
                && scenario.count(Rank.FLAG) == 1
                && hasMover(scenario)
                && scenario.armySize() <= scenario.homeSize();
    }

    private static boolean hasMover(StrategoScenario scenario) {
        return Rank.VALUES.stream().filter(Ranks::moves).anyMatch(rank -> scenario.count(rank) > 0);
    }

    private static boolean hasSizes(StrategoScenario scenario) {
        return Range.holds(
                scenario.game(), Literals.STRATEGO__COLUMNS, Literals.STRATEGO__ROWS, Literals.STRATEGO__SETUP_ROWS);
    }

    @Check
    void theSidesSetUpApart(Stratego game) {
        StrategoScenario scenario = stratego().orElseThrow();
        if (hasSizes(scenario) && !hasBoard(scenario)) {
            String message =
                    "Two sides cannot each set up on " + game.getSetupRows() + " of " + game.getRows() + " rows";
            error(sizeOf(game), Rule.ROWS_OVERLAP, message);
        }
    }

    @Check
    void aLakeIsOnTheBoard(Area lake) {
        if (hasBoard(stratego().orElseThrow())) {
            requireOnBoard(lake, Literals.AREA__FROM);
            requireOnBoard(lake, Literals.AREA__TO);
        }
    }

    @Check
    void aLakeIsOutsideTheSetupRows(Area lake) {
        StrategoScenario scenario = stratego().orElseThrow();
        if (!hasBoard(scenario)) {
            return;
        }
        Stream.of(Literals.AREA__FROM, Literals.AREA__TO)
                .filter(corner -> lake.eGet(corner) instanceof Square square && scenario.isHome(square))
                .findFirst()
                .ifPresent(corner -> error(
                        at(lake, corner),
                        Rule.LAKE_IN_SETUP_ROWS,
                        "A lake cannot lie in a row that a side sets up on"));
    }

    @Check
    void aRankHasOneLine(Stratego game) {
        for (RankSetting setting : repeats(game.getRanks(), RankSetting::getRank)) {
            String message = "The " + setting.getRank() + " already has a line";
            error(at(setting, Literals.RANK_SETTING__RANK), Rule.REPEATED, message);
        }
    }

    @Check
    void anArmyHasOneFlag(RankSetting setting) {
        if (setting.getRank() == Rank.FLAG && setting.isSetCount() && setting.getCount() != 1) {
            error(at(setting, Literals.RANK_SETTING__COUNT), Rule.FLAG_COUNT, "An army has exactly one Flag");
        }
    }

    @Check
    void anArmyHasAPieceThatMoves(Stratego game) {
        if (!hasMover(stratego().orElseThrow())) {
            error(lastCount(game), Rule.CANNOT_MOVE, "An army of Bombs and a Flag cannot move");
        }
    }

    @Check
    void anArmyFitsItsRows(Stratego game) {
        StrategoScenario scenario = stratego().orElseThrow();
        long pieces = scenario.armySize();
        long squares = scenario.homeSize();
        if (hasBoard(scenario) && pieces > squares) {
            String message = "An army of " + pieces + " pieces does not fit on its " + squares + " squares";
            error(lastCount(game), Rule.TOO_MANY_PIECES, message);
        }
    }

    /** The line that completes the army; the board's size if the army is the usual one. */
    private static Spot lastCount(Stratego game) {
        return game.getRanks().stream()
                .filter(RankSetting::isSetCount)
                .reduce((earlier, later) -> later)
                .map(setting -> at(setting, Literals.RANK_SETTING__COUNT))
                .orElseGet(() -> sizeOf(game));
    }

    private static Spot sizeOf(Stratego game) {
        return Stream.of(Literals.STRATEGO__SETUP_ROWS, Literals.STRATEGO__ROWS, Literals.STRATEGO__COLUMNS)
                .filter(game::eIsSet)
                .findFirst()
                .map(feature -> at(game, feature))
                .orElseGet(() -> at(game));
    }
}
