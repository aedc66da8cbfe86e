package org.sandtable.system.tests.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.fuzz.Fuzzer.oneOf;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sandtable.games.Project;
import org.sandtable.games.wargame.SavedGames;
import org.sandtable.model.view.Scenario;
import org.sandtable.system.tests.Checkout;
import org.sandtable.system.tests.fuzz.Fuzzer.Verdict;
import org.sandtable.system.tests.wargamedisk.SavedBattle;

/** A damaged save is never played or carried over: the game goes back to the copy before it. */
class SavedGameFuzzTest {
    private static final int SECTOR = 256;
    private static final int DIRECTORY = (17 * 18 + 1) * SECTOR;

    @Test
    void aDiskWithASavedGame() throws Exception {
        Project project = Project.load(Checkout.scenario("invasion-north"));
        Scenario scenario = project.scenario().orElseThrow();
        byte[] fresh = project.disk();
        byte[] saved = SavedBattle.saveOn(fresh, scenario);
        byte[] carried = SavedGames.carryOver(saved, fresh).image();
        List<Integer> written = IntStream.range(0, fresh.length)
                .filter(offset -> fresh[offset] != saved[offset])
                .boxed()
                .toList();

        Fuzzer.run(2, random -> {
            byte[] damaged = saved.clone();
            boolean inTheSave = random.nextBoolean();
            int start = inTheSave ? oneOf(written, random) : DIRECTORY + random.nextInt(2) * SECTOR;
            Mutations.overwrite(damaged, start, start + (inTheSave ? 4 : SECTOR), random);
            byte[] exported = SavedGames.carryOver(damaged, fresh).image();
            if (inTheSave && !Arrays.equals(damaged, saved)) {
                assertThat(exported).isEqualTo(fresh);
                SavedBattle.assertGoesBackToTheSuppliedGame(damaged, scenario);
            }
            assertThat(exported).isIn(fresh, carried);
            return Arrays.equals(exported, fresh) ? Verdict.REFUSED : Verdict.ACCEPTED;
        });
    }
}
