package org.sandtable.ui.lab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.games.Match.Outcome;
import org.sandtable.lab.Results;
import org.sandtable.lab.Tally;
import org.sandtable.lab.report.Sheets;
import org.sandtable.lab.report.Words;
import org.sandtable.lab.statistics.Interval;
import org.sandtable.lab.study.Comparison;
import org.sandtable.lab.study.Ranking;
import org.sandtable.lab.study.Study;
import org.sandtable.lab.study.Sweep;
import org.sandtable.model.Side;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.syntax.Wording;
import org.sandtable.ui.lab.chart.Axis;
import org.sandtable.ui.lab.chart.Ink;
import org.sandtable.ui.lab.chart.Plot;
import org.sandtable.ui.lab.chart.PlotChart;
import org.sandtable.ui.lab.chart.RateChart;

/** The study's own chart and table, above the length of the games and the strength of the sides. */
final class OverviewPage implements Page {
    private static final int MOST_BARS = 45;
    private static final int TABLE_WIDTH = 200;

    private final StackLayout answer = new StackLayout();
    private final RateChart rates;
    private final PlotChart sweep;
    private final SheetTable table;
    private final PlotChart lengths;
    private final PlotChart strength;

    OverviewPage(Composite parent) {
        var body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .margins(6, 6)
                .spacing(10, 10)
                .applyTo(body);
        var either = WidgetFactory.composite(SWT.NONE).layout(answer).create(body);
        rates = new RateChart(either);
        sweep = new PlotChart(either);
        table = new SheetTable(body);
        lengths = new PlotChart(body);
        strength = new PlotChart(body);
        Arrays.stream(body.getChildren())
                .forEach(GridDataFactory.fillDefaults().grab(true, true).hint(TABLE_WIDTH, 1)::applyTo);
    }

    @Override
    public void show(Findings findings, Results run) {
        Study study = findings.study();
        if (study instanceof Sweep swept) {
            sweep.show(sweepPlot(swept, findings.runs()));
        } else if (study instanceof Ranking ranking) {
            rates.show(
                    "Wins of each set-up",
                    ranking.standings(findings.runs()).stream()
                            .map(each -> new RateChart.Row(each.setup(), each.winRate(), Ink.NEUTRAL))
                            .toList());
        } else if (study instanceof Comparison) {
            rates.show("Wins", comparisonRows(findings.runs()));
        } else {
            rates.show(
                    "Outcomes",
                    Tally.OUTCOMES.stream()
                            .map(outcome -> new RateChart.Row(
                                    Words.outcome(outcome), run.tally().rate(outcome), ink(outcome)))
                            .toList());
        }
        answer.topControl = study instanceof Sweep ? sweep : rates;
        rates.getParent().layout();
        table.show(study.sheet(findings.runs()).orElseGet(() -> Sheets.endings(run)));
        lengths.show(lengthPlot(run));
        strength.show(strengthPlot(run));
    }

    private static Ink ink(Outcome outcome) {
        return switch (outcome) {
            case BLUE_WINS -> Ink.BLUE;
            case RED_WINS -> Ink.RED;
            case DRAW -> Ink.AMBER;
            case UNDECIDED -> Ink.GREY;
        };
    }

    private static Ink ink(Side side) {
        return ink(Tally.victoryOf(side));
    }

    private static List<RateChart.Row> comparisonRows(List<Results> runs) {
        var rows = new ArrayList<RateChart.Row>();
        for (Side side : Side.VALUES) {
            rows.add(new RateChart.Row(
                    Wording.proper(side) + ", now", runs.get(0).tally().winRate(side), ink(side)));
            rows.add(new RateChart.Row(
                    Wording.proper(side) + ", baseline", runs.get(1).tally().winRate(side), ink(side)));
        }
        return rows;
    }

    private static Plot sweepPlot(Sweep sweep, List<Results> runs) {
        List<Plot.Series> series = Side.VALUES.stream()
                .map(side -> new Plot.Series(
                        Wording.proper(side),
                        ink(side),
                        IntStream.range(0, runs.size())
                                .mapToObj(i -> runs.get(i).tally().winRate(side))
                                .map(rate -> new Interval(100 * rate.estimate(), 100 * rate.low(), 100 * rate.high()))
                                .toList()))
                .toList();
        return new Plot("Wins in %", sweep.title(), Plot.Style.ESTIMATES, sweep.values(), series);
    }

    private static Plot lengthPlot(Results run) {
        int longest = run.tally().longest();
        int width = Axis.roundStep((double) longest / MOST_BARS);
        List<Integer> ends = IntStream.rangeClosed(1, Math.max(1, (longest + width - 1) / width))
                .mapToObj(bar -> bar * width)
                .toList();
        List<Plot.Series> series = Tally.OUTCOMES.stream()
                .filter(outcome -> run.tally().count(outcome) > 0)
                .map(outcome -> {
                    int[] counts = run.lengths(outcome);
                    double[] bars = new double[ends.size()];
                    for (int turn = 0; turn < counts.length; turn++) {
                        bars[Math.max(0, turn - 1) / width] += counts[turn];
                    }
                    return Plot.Series.of(Words.outcome(outcome), ink(outcome), Arrays.stream(bars));
                })
                .toList();
        return new Plot(
                "Game length",
                Words.format("Turns (mean %.1f)", run.tally().meanTurns()),
                Plot.Style.STACKED_BARS,
                ends,
                series);
    }

    private static Plot strengthPlot(Results run) {
        List<Plot.Series> series = Side.VALUES.stream()
                .map(side -> Plot.Series.of(
                        Wording.proper(side),
                        ink(side),
                        Arrays.stream(run.strength(side)).skip(1)))
                .toList();
        String title = run.variant().scenario() instanceof StrategoScenario
                ? "Mean pieces on the board"
                : "Mean strength on the map";
        return new Plot(
                title,
                "Turn",
                Plot.Style.LINES,
                IntStream.rangeClosed(1, run.tally().longest()).boxed().toList(),
                series);
    }
}
