package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.sandtable.model.view.WargameScenario;

/** The built-in opponents against themselves, in Invasion North and Attack on Moscow. */
class MatchTest {
    private static final List<WargameScenario> SCENARIOS = List.of(
            Survey.of("scenarios/invasion-north").scenario(),
            Survey.of("scenarios/attack-on-moscow").scenario());

    private static Play match(boolean moscow, boolean general) {
        String opponent = general ? "general" : "classic";
        return Play.between(opponent, opponent, SCENARIOS.get(moscow ? 1 : 0));
    }

    @Property(tries = 20, seed = "1941")
    void everyUnitHasASquareToItselfAndNoOrderIsRefused(
            @ForAll boolean moscow,
            @ForAll boolean general,
            @ForAll boolean twoPlayers,
            @ForAll @IntRange(max = 0xFFFF) int seed,
            @ForAll @IntRange(min = 6, max = 40) int sides) {
        var play = match(moscow, general).start(seed, twoPlayers).playSides(sides);
        var occupants =
                SCENARIOS.get(0).squares().stream().map(play::occupantOf).filter(unit -> unit != 0);
        var onTheMap = IntStream.range(1, WargameGivens.UNIT_IDS)
                .filter(play::isOnMap)
                .boxed()
                .toList();
        assertThat(occupants).containsExactlyInAnyOrderElementsOf(onTheMap);
        assertThat(onTheMap)
                .allMatch(unit -> play.occupantOf(play.squareOf(unit)) == unit && play.strengthOf(unit) > 0);
        assertThat(play.refusals()).isEmpty();
        assertThat(play.log("battle")).isNotEmpty();
    }

    @Property(tries = 10, seed = "1941")
    void aSavedGameGoesOnExactlyAsAnUnbrokenOne(
            @ForAll boolean moscow,
            @ForAll boolean general,
            @ForAll @IntRange(max = 0xFFFF) int seed,
            @ForAll @IntRange(min = 1, max = 12) int sides) {
        var play = match(moscow, general)
                .start(seed, false)
                .playSides(sides)
                .save()
                .forgetLog();
        var unbroken = play.playSides(10).wholeLog();
        play.start(seed ^ 1, true).playSides(3).forgetLog();
        assertThat(play.resume()).isTrue();
        assertThat(play.playSides(10).wholeLog()).isNotEmpty().isEqualTo(unbroken);
    }

    @Test
    void generalGivesAReasonForEveryMoveAndEveryShot() {
        var play = match(false, true).start(7, false);
        for (int side = 0; side < 12; side++) {
            play.forgetLog().playSides(1);
            var orders =
                    Stream.concat(play.log("moves", "from", "to").stream(), play.log("aims", "from", "to").stream());
            assertThat(orders).isNotEmpty().allSatisfy(order -> assertThat(play.considered())
                    .anyMatch(weighed -> weighed.startsWith(order)));
        }
    }

    @Test
    void aGameBeginsAfreshWhateverWentBefore() {
        var play = match(false, false);
        var first = play.start(7, false).playSides(20).wholeLog();
        assertThat(play.start(8, false).playSides(20).wholeLog()).isNotEqualTo(first);
        assertThat(play.start(7, false).playSides(20).wholeLog()).isEqualTo(first);
    }

    @Test
    void aSaveFromAnotherScenarioIsRefusedAndChangesNothing() {
        var play = match(false, false).start(7, false).save().spoilFingerprint().playSides(4);
        assertThat(play.resume()).isFalse();
        assertThat(play.turn()).isEqualTo(3);
    }
}
