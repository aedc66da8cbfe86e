package org.sandtable.exchange;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.StrategoSlots;

/** Stratego's part of a briefing. */
final class StrategoBriefing {
    private final StrategoScenario scenario;
    private final Figures figures;

    StrategoBriefing(StrategoScenario scenario, Figures figures) {
        this.scenario = scenario;
        this.figures = figures;
    }

    Html sections() {
        return Html.join(
                Html.section("Winning", Html.list(terms())),
                Html.resource("stratego.html"),
                Html.page(board(), orderOfBattle()),
                Html.page(worksheet()));
    }

    private List<String> terms() {
        var terms = new ArrayList<String>();
        terms.add("You are %s, in Blue. The computer is %s, in Red, and moves first."
                .formatted(scenario.commander(Side.BLUE), scenario.commander(Side.RED)));
        terms.add("Take the enemy's " + scenario.rankName(Rank.FLAG) + " to win. A side that cannot move loses.");
        terms.add("A unit moves one square along a row or column. Moving on to an enemy starts a fight, which the "
                + "higher value wins; equals both fall.");
        terms.add("An enemy that survives a fight "
                + (scenario.survivorsFaceUp() ? "stays face up." : "is hidden again."));
        if (scenario.twoSquareRule()) {
            terms.add("A unit may not make a fourth move in a row between the same two squares.");
        }
        return terms;
    }

    private Html board() {
        String rows = scenario.setupRows() == 1 ? "row" : scenario.setupRows() + " rows";
        return Html.section(
                "Map",
                figures.map(Map.of()),
                Html.paragraph("Red sets up on the top %s, and you on the bottom %1$s.".formatted(rows)
                        + (scenario.hasLakes() ? " Nothing enters or crosses a lake." : "")));
    }

    private Stream<Rank> ranks() {
        return Rank.VALUES.stream().filter(rank -> scenario.count(rank) > 0);
    }

    private Html orderOfBattle() {
        return Html.section(
                "Order of battle",
                Html.table(
                        "ranks",
                        List.of("", "Rank", "Value", "Each side has", ""),
                        ranks().map(rank -> List.of(
                                Html.join(Side.VALUES.stream().map(side -> face(side, rank))),
                                scenario.rankName(rank),
                                Ranks.symbol(rank),
                                scenario.count(rank),
                                noteOn(rank)))));
    }

    private Html face(Side side, Rank rank) {
        return figures.icon(scenario.unitIcon(StrategoSlots.face(side, rank)).orElseThrow(), "");
    }

    private String noteOn(Rank rank) {
        return switch (rank) {
            case MINER -> "takes a " + scenario.rankName(Rank.BOMB);
            case SCOUT -> "runs any distance in a straight line, and may then strike";
            case SPY -> "beats the " + scenario.rankName(Rank.MARSHAL) + " by striking first";
            case BOMB -> "never moves; destroys any attacker but a " + scenario.rankName(Rank.MINER);
            case FLAG -> "never moves";
            default -> "";
        };
    }

    private Html worksheet() {
        return Html.section(
                "Worksheet",
                Html.paragraph("Plan your set-up at the bottom, note what you learn of the enemy at the top, and tick "
                        + "off the units as they fall."),
                figures.worksheet(scenario::isLake),
                Html.table("tally", List.of("Value", "Rank", "Blue's losses", "Red's losses"), ranks().map(rank -> {
                    Html boxes = Html.join(Stream.generate(() -> Html.of("<span class=\"box\"></span>"))
                            .limit(scenario.count(rank)));
                    return List.of(Ranks.symbol(rank), scenario.rankName(rank), boxes, boxes);
                })));
    }
}
