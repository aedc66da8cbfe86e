package org.sandtable.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.compiler.Seating;
import org.sandtable.games.Match.Outcome;
import org.sandtable.lab.Results;
import org.sandtable.lab.Tally;
import org.sandtable.lab.report.Cell;
import org.sandtable.lab.report.Sheet;
import org.sandtable.lab.report.Words;
import org.sandtable.lab.statistics.Interval;
import org.sandtable.lab.statistics.Paired;
import org.sandtable.lab.study.Comparison;
import org.sandtable.lab.study.Ranking;
import org.sandtable.lab.study.Study;
import org.sandtable.lab.study.Sweep;
import org.sandtable.model.Side;

/** What {@code simulate} prints. The plain figures are those of the scenario as it stands. */
record SimulationReport(Study study, List<Results> runs, double gamesPerSecond) {
    private Results subject() {
        return runs.get(study.subject());
    }

    JsonObject json() {
        JsonObject result = json(subject().tally());
        result.addProperty("gamesPerSecond", gamesPerSecond);
        subject().tally().thinking().ifPresent(seconds -> {
            var thinking = new JsonObject();
            thinking.addProperty("mean", seconds.getAverage());
            thinking.addProperty("max", seconds.getMax());
            result.add("thinkSeconds", thinking);
        });
        result.addProperty("verdict", study.verdict(runs).toString());
        if (study instanceof Comparison comparison) {
            result.add("comparison", json(comparison));
        } else if (study instanceof Sweep sweep) {
            result.add("sweep", json(sweep));
        } else if (study instanceof Ranking ranking) {
            result.add("setups", json(ranking));
        }
        return result;
    }

    private static JsonObject json(Tally tally) {
        var result = new JsonObject();
        result.addProperty("games", tally.games());
        result.addProperty("blueWins", tally.count(Outcome.BLUE_WINS));
        result.addProperty("redWins", tally.count(Outcome.RED_WINS));
        result.addProperty("draws", tally.count(Outcome.DRAW));
        result.addProperty("undecided", tally.count(Outcome.UNDECIDED));
        result.addProperty("faults", tally.faults());
        result.addProperty("meanTurns", tally.meanTurns());
        result.add("blueWinRate", json(tally.winRate(Side.BLUE)));
        result.add("redWinRate", json(tally.winRate(Side.RED)));
        return result;
    }

    private static JsonObject json(Interval interval) {
        var result = new JsonObject();
        result.addProperty("estimate", interval.estimate());
        result.addProperty("low", interval.low());
        result.addProperty("high", interval.high());
        return result;
    }

    private JsonObject json(Comparison comparison) {
        Paired wins = Comparison.wins(comparison.side(), runs);
        var result = new JsonObject();
        result.add("baseline", json(runs.get(1).tally()));
        result.addProperty("side", comparison.side().getLiteral());
        result.addProperty("gained", wins.gained());
        result.addProperty("lost", wins.lost());
        result.add("difference", json(wins.difference()));
        result.addProperty("p", wins.pValue());
        result.addProperty("significant", wins.isSignificant());
        return result;
    }

    private JsonArray json(Sweep sweep) {
        var points = new JsonArray();
        for (int value : sweep.values()) {
            JsonObject point = json(runs.get(points.size()).tally());
            point.addProperty("value", value);
            points.add(point);
        }
        return points;
    }

    private JsonArray json(Ranking ranking) {
        var standings = new JsonArray();
        for (Ranking.Standing standing : ranking.standings(runs)) {
            var entry = new JsonObject();
            entry.addProperty("name", standing.setup());
            entry.addProperty("games", standing.games());
            entry.addProperty("wins", standing.wins());
            entry.addProperty("losses", standing.losses());
            entry.add("winRate", json(standing.winRate()));
            standings.add(entry);
        }
        return standings;
    }

    List<String> lines() {
        Tally tally = subject().tally();
        Seating players = subject().variant().trial().players();
        var lines = new ArrayList<>(List.of(
                share(Outcome.BLUE_WINS, "won by Blue (" + players.blue().orElseThrow() + ")"),
                share(Outcome.RED_WINS, "won by Red (" + players.red().orElseThrow() + ")"),
                share(Outcome.DRAW, "drawn"),
                share(
                        Outcome.UNDECIDED,
                        "undecided"
                                + (tally.faults() == 0 ? "" : ", " + tally.faults() + " of them stopped by a fault")),
                Words.format(
                        "A game lasts %.1f turns on average; %,.1f games a second.",
                        tally.meanTurns(), gamesPerSecond)));
        tally.thinking()
                .ifPresent(seconds -> lines.add(Words.format(
                        "A side's turn takes %.2f emulated seconds on average, and %.2f at most.",
                        seconds.getAverage(), seconds.getMax())));
        study.sheet(runs).ifPresent(sheet -> lines.addAll(table(sheet)));
        lines.add(study.verdict(runs).toString());
        return lines;
    }

    private String share(Outcome outcome, String what) {
        Tally tally = subject().tally();
        return Words.format(
                "%,7d %5.1f%%  %s",
                tally.count(outcome), 100 * tally.rate(outcome).estimate(), what);
    }

    /** In columns, between blank lines. */
    private static List<String> table(Sheet sheet) {
        List<List<String>> rows = Stream.concat(
                        Stream.of(sheet.shortHeadings()),
                        sheet.rows().stream()
                                .map(row -> row.stream().map(Cell::shown).toList()))
                .toList();
        String format = IntStream.range(0, sheet.headings().size())
                .mapToObj(column -> (sheet.isNumeric(column) ? "%" : "%-")
                        + rows.stream()
                                .mapToInt(row -> row.get(column).length())
                                .max()
                                .orElseThrow() + "s")
                .collect(Collectors.joining("  "));
        var lines = new ArrayList<>(List.of(""));
        rows.forEach(row -> lines.add(format.formatted(row.toArray())));
        lines.add("");
        return lines;
    }
}
