package org.sandtable.lab.study;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sandtable.games.Match;
import org.sandtable.games.Match.Outcome;
import org.sandtable.lab.GameList;
import org.sandtable.lab.Results;
import org.sandtable.lab.Variant;
import org.sandtable.lab.report.Cell;
import org.sandtable.lab.report.Sheet;
import org.sandtable.lab.report.Words;
import org.sandtable.lab.statistics.Interval;
import org.sandtable.model.Setup;
import org.sandtable.model.view.StrategoScenario;

/** Which of Stratego's set-ups is best? They meet in a round robin, in both colours, exactly as they are written. */
public final class Ranking implements Study {
    private final List<String> names;
    private final Variant variant;

    public record Standing(String setup, int games, int wins, int losses) {
        public Interval winRate() {
            return Interval.wilson(wins, games);
        }
    }

    public Ranking(Variant base) throws StudyRefused {
        names = base.scenario() instanceof StrategoScenario stratego
                ? stratego.setups().stream().map(Setup::getName).toList()
                : List.of();
        if (names.size() < 2) {
            throw new StudyRefused("Ranking takes a Stratego scenario with two set-ups or more");
        }
        variant = new Variant(base.label(), base.project(), base.trial(), names.size());
    }

    @Override
    public List<Variant> variants() {
        return List.of(variant);
    }

    /** The best first. */
    public List<Standing> standings(List<Results> runs) {
        int[] games = new int[names.size()];
        int[] wins = new int[names.size()];
        int[] losses = new int[names.size()];
        for (GameList.Game game : runs.get(0).games()) {
            Match.Deal deal = variant.dealOf(game.number()).orElseThrow();
            games[deal.blue()]++;
            games[deal.red()]++;
            boolean blueWins = game.outcome() == Outcome.BLUE_WINS;
            if (blueWins || game.outcome() == Outcome.RED_WINS) {
                wins[blueWins ? deal.blue() : deal.red()]++;
                losses[blueWins ? deal.red() : deal.blue()]++;
            }
        }
        return IntStream.range(0, names.size())
                .mapToObj(i -> new Standing(names.get(i), games[i], wins[i], losses[i]))
                .sorted(Comparator.<Standing>comparingDouble(
                                each -> -each.winRate().estimate())
                        .thenComparingInt(Standing::losses))
                .toList();
    }

    @Override
    public Verdict verdict(List<Results> runs) {
        List<Standing> standings = standings(runs);
        Standing first = standings.get(0);
        Standing last = standings.get(standings.size() - 1);
        long beaten = standings.stream()
                .filter(other -> other.winRate().high() < first.winRate().low())
                .count();
        String headline;
        if (beaten == 0) {
            headline = "No set-up stands out yet";
        } else if (beaten == standings.size() - 1) {
            headline = first.setup() + " is the strongest set-up";
        } else {
            headline = first.setup() + " leads, and is clearly ahead of " + beaten + " of the others";
        }
        String reasons = Words.format(
                "%s wins %s of its %s. %s comes last, with %s.",
                first.setup(),
                Words.rate(first.winRate()),
                Words.games(first.games()),
                last.setup(),
                Words.rate(last.winRate()));
        return new Verdict(headline, reasons).withFaultsOf(runs);
    }

    @Override
    public Optional<Sheet> sheet(List<Results> runs) {
        return Optional.of(new Sheet.Of<>(standings(runs))
                .column("Set-up", each -> Cell.text(each.setup()))
                .column("Games", each -> Cell.whole(each.games()))
                .column("Won", each -> Cell.whole(each.wins()))
                .column("Lost", each -> Cell.whole(each.losses()))
                .rate("Wins", Standing::winRate)
                .named("setups"));
    }
}
