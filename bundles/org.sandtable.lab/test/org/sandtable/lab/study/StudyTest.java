package org.sandtable.lab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.compiler.Seating;
import org.sandtable.games.BuildException;
import org.sandtable.games.Match;
import org.sandtable.games.Match.Outcome;
import org.sandtable.games.Project;
import org.sandtable.lab.Results;
import org.sandtable.lab.Sandbox;
import org.sandtable.lab.Trial;
import org.sandtable.lab.Variant;
import org.sandtable.lab.report.Sheets;
import org.sandtable.lab.statistics.Paired;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Combatant;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.WargameScenario;

class StudyTest {
    @TempDir
    Path folder;

    private static Sweep sweep(Variant base, String owner, String dial, int from, int to, int step)
            throws StudyRefused {
        Dials dials = Dials.find(base.scenario(), owner);
        return new Sweep(base, dials, dials.dial(dial), new Sweep.Span(from, to, step));
    }

    private void rewrite(String file, String before, String after) throws IOException {
        Files.writeString(
                folder.resolve(file), Files.readString(folder.resolve(file)).replace(before, after));
    }

    @Test
    void anUnfinishedGameCountsForTheDefenderIfThereIsOne() throws Exception {
        Sandbox.wargame(folder, 1);
        assertThat(verdictAfterOneTurn().toString())
                .startsWith("One-sided: Red")
                .contains("Red holding out");
        rewrite("battle.game", "title ", "objectives win for both\ntitle ");
        assertThat(verdictAfterOneTurn().headline()).isEqualTo("Often undecided");
    }

    private Verdict verdictAfterOneTurn() throws BuildException {
        var trial = new Trial(Seating.of("classic", "classic"), 20, 1, false, 1, Trial.Ground.JVM);
        var study = new Balance(new Variant("brief", Project.load(folder), trial));
        return study.verdict(Sandbox.play(study.variants()));
    }

    @Test
    void aScenarioDoesNotDifferFromItself() throws Exception {
        Variant variant = Sandbox.stratego(folder, 30);
        var study = new Comparison(variant, variant);
        List<Results> runs = Sandbox.play(study.variants());
        assertThat(Comparison.wins(Side.BLUE, runs)).isEqualTo(new Paired(30, 0, 0));
        assertThat(study.verdict(runs).headline()).startsWith("No difference");
    }

    @Test
    void anOpponentThatResignsIsReallyWorse() throws Exception {
        Variant baseline = Sandbox.stratego(folder, 60);
        Files.writeString(folder.resolve("quitter.orders"), """
                opponent quitter
                import stratego.moves import stratego.view
                fun chooseMove(ref move: Move): bool { return false }
                """);
        var study = new Comparison(Sandbox.variant(folder, "random", "quitter", 60), baseline);
        List<Results> runs = Sandbox.play(study.variants());
        assertThat(Comparison.wins(Side.RED, runs))
                .isEqualTo(new Paired(60, 0, runs.get(1).tally().count(Outcome.RED_WINS)));
        assertThat(study.verdict(runs).headline()).isEqualTo("The difference is real: Red wins less often");
    }

    @Test
    void aSweptValuePlaysAsIfItWereInTheFileWhichStaysAsItIs() throws Exception {
        Variant base = Sandbox.wargame(folder, 8);
        String saved = Files.readString(folder.resolve("red.forces"));
        Sweep sweep = sweep(base, "town guard", "strength", 1, 50, 40);
        List<Results> runs = Sandbox.play(sweep.variants());
        assertThat(sweep.values()).containsExactly(1, 9, 41);
        assertThat(sweep.subject()).isEqualTo(1);
        assertThat(folder.resolve("red.forces")).hasContent(saved);

        rewrite("red.forces", "strength 9 ", "strength 41 ");
        Results edited = Sandbox.play(List.of(Sandbox.variant(folder, "classic", "classic", 8)))
                .get(0);
        assertThat(Sheets.all(runs.get(2))).isEqualTo(Sheets.all(edited)).isNotEqualTo(Sheets.all(runs.get(1)));
    }

    @Test
    void anArmysDialsTurnAllItsUnits() throws Exception {
        Variant base = Sandbox.wargame(folder, 1);
        assertThat(units(sweep(base, "red", "strength", 50, 50, 1), 0))
                .map(Combatant::strength)
                .containsExactly(5, 4, 4, 6, 3);
        assertThat(units(sweep(base, "Red Army", "delay", 2, 2, 1), 1))
                .map(Combatant::entryTurn)
                .containsExactly(1, 1, 1, 1, 6);
    }

    private static List<Combatant> units(Sweep sweep, int variant) {
        return ((WargameScenario) sweep.variants().get(variant).scenario()).units(Side.RED);
    }

    @Test
    void everyDialOfAnArmyAUnitAndTheGameChangesWhatItReads() throws Exception {
        Sandbox.wargame(folder, 1);
        rewrite("battle.game", "title ", "last turn 30\ntitle ");
        Variant base = Sandbox.variant(folder, "classic", "classic", 1);
        for (String owner : List.of("red:5", "game")) {
            for (Dial dial : Dials.find(base.scenario(), owner).dials()) {
                int next = dial.value() + 1;
                Scenario turned = sweep(base, owner, dial.key(), next, next, 1)
                        .variants()
                        .get(1)
                        .scenario();
                assertThat(Dials.find(turned, owner).dial(dial.key()).value())
                        .as(dial.key())
                        .isEqualTo(next);
            }
        }
    }

    @Test
    void aValueThatBreaksTheScenarioIsLeftOutWithTheReason() throws Exception {
        Sandbox.wargame(folder, 1);
        rewrite("blue.forces", "[11, 11]", "[11, 8]");
        Sweep sweep = sweep(Sandbox.variant(folder, "classic", "classic", 1), "Lancers", "enters", 1, 3, 1);
        assertThat(sweep.values()).containsExactly(2, 3);
        assertThat(sweep.verdict(Sandbox.play(sweep.variants())).reasons()).contains("1 is left out: ", "[11, 8]");
    }

    @Test
    void aSweepThatCannotBeMadeIsRefusedInWords() throws Exception {
        Variant base = Sandbox.wargame(folder, 1);
        assertThatThrownBy(() -> sweep(base, "Husars", "strength", 1, 2, 1)).hasMessageContaining("Hussars");
        assertThatThrownBy(() -> sweep(base, "Hussars", "luck", 1, 2, 1))
                .hasMessageContaining("choose from strength, enters");
        assertThatThrownBy(() -> sweep(base, "Hussars", "range", 1, 12, 1)).hasMessageContaining("from 1 to 9");
        assertThatThrownBy(() -> sweep(base, "Hussars", "strength", 1, 99, 1)).hasMessageContaining("larger step");
        assertThatThrownBy(() -> sweep(base, "Hussars", "strength", 1, 9, 0))
                .hasMessageContaining("steps of 1 or more");
        assertThatThrownBy(() -> new Ranking(base)).hasMessageContaining("Stratego");
    }

    @Test
    void inARankingEverySetupMeetsEveryOtherInBothColoursAsItIsWritten() throws Exception {
        var ranking = new Ranking(Sandbox.stratego(folder, 6));
        Variant variant = ranking.variants().get(0);
        var scenario = (StrategoScenario) variant.scenario();
        var logs = new ArrayList<String>();
        Sandbox.play(ranking.variants(), 2, round -> logs.add(round.get(0).log()));
        var deals = new HashSet<Match.Deal>();
        for (int game = 1; game <= 6; game++) {
            Match.Deal deal = variant.dealOf(game).orElseThrow();
            deals.add(deal);
            var expected = new HashMap<>(scenario.deploy(scenario.setups().get(deal.blue()), Side.BLUE));
            expected.putAll(scenario.deploy(scenario.setups().get(deal.red()), Side.RED));
            assertThat(logs.get(game - 1)
                            .lines()
                            .filter(line -> line.contains("deployed"))
                            .map(line -> JsonParser.parseString(line).getAsJsonObject())
                            .collect(Collectors.toMap(
                                    line -> Square.valueOf(line.get("square").toString()),
                                    line -> Rank.get(line.get("rank").getAsString()))))
                    .isEqualTo(expected);
            assertThat(logs.get(game - 1)).doesNotContain("illegal");
        }
        assertThat(deals).hasSize(6).noneMatch(deal -> deal.blue() == deal.red());
    }

    @Test
    void aSetupWithItsFlagInFrontComesLast() throws Exception {
        Sandbox.stratego(folder, 1);
        Files.writeString(folder.resolve("skirmish.setups"), """
                setup "Reckless" row F 2 1 . 8 2  row 10 B 3 . 6 3
                setup "Careful"  row 10 2 1 . 8 2  row F B 3 . 6 3
                """);
        var ranking = new Ranking(Sandbox.variant(folder, "random", "random", 400));
        List<Results> runs = Sandbox.play(ranking.variants());
        assertThat(ranking.standings(runs)).map(Ranking.Standing::games).containsOnly(400);
        assertThat(ranking.verdict(runs).headline()).isEqualTo("Careful is the strongest set-up");
    }
}
