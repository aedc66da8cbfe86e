package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.wargame.Play.at;
import static org.sandtable.games.wargame.Play.blue;
import static org.sandtable.games.wargame.Play.red;
import static org.sandtable.model.Side.BLUE;
import static org.sandtable.model.Side.RED;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.games.wargame.Play.Face;

class SightTest {
    private static Skirmish scouting(String type) {
        return new Skirmish().blue(type + " strength 9 move 9 at [1, 1]").red("GI strength 9 move 9 at [3, 2]");
    }

    @Test
    void anEnemyShowsItsFlipSideToTwoPlayersAndNothingToOne() {
        assertThat(scouting("GI").forTwo().faceOf(red(1))).isEqualTo(Face.FLIP_SIDE);
        assertThat(scouting("GI").forOne().faceOf(red(1))).isEqualTo(Face.UNSEEN);
    }

    @Test
    void unitsThatMeetExposeEachOther() {
        var play = scouting("GI").forTwo().move(blue(1), at(2, 1));
        assertThat(List.of(play.faceOf(blue(1)), play.faceOf(red(1)))).containsOnly(Face.FACE_UP);
    }

    @Test
    void aReserveThatArrivesNextToAnEnemyIsExposed() {
        var play = new Skirmish()
                .blue("GI strength 9 move 9 at [21, 10] enters turn 2")
                .forTwo()
                .skipTo(2, BLUE);
        assertThat(List.of(play.faceOf(blue(1)), play.faceOf(red(1)))).containsOnly(Face.FACE_UP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"AC", "AI"})
    void flyingPastAnEnemyExposesItUntilItNextMoves(String type) {
        var play = scouting(type).forTwo().move(blue(1), at(2, 1), at(1, 1));
        assertThat(play.faceOf(blue(1))).isEqualTo(Face.FLIP_SIDE);
        assertThat(play.skipTo(1, RED).move(red(1)).skipTo(2, RED).faceOf(red(1)))
                .isEqualTo(Face.FACE_UP);
        assertThat(play.move(red(1), at(4, 2)).faceOf(red(1))).isEqualTo(Face.FLIP_SIDE);
    }

    @Test
    void firingExposesBothTheGunAndItsTarget() {
        var play = scouting("GN").forTwo().toCombat().aim(blue(1), at(3, 2)).resolve();
        assertThat(List.of(play.faceOf(blue(1)), play.faceOf(red(1)))).containsOnly(Face.FACE_UP);
    }

    @ParameterizedTest
    @CsvSource({"false, 75, 125", "true, 0, 0"})
    void aUnitOfTheComputersThatMovesIsExposedOneTimeInFour(boolean twoPlayers, int least, int most) {
        var play = scouting("GI").forTwo();
        long exposed = IntStream.range(0, 400)
                .mapToObj(seed -> play.start(seed, twoPlayers)
                        .skipTo(1, RED)
                        .move(red(1), at(4, 2))
                        .faceOf(red(1)))
                .filter(Face.FACE_UP::equals)
                .count();
        assertThat((int) exposed).isBetween(least, most);
    }

    @Test
    void revealingTheComputersUnitsStartsAndStopsWithItsNextMovement() {
        var play = scouting("GI").forOne().toCombat().reveal(true);
        assertThat(play.faceOf(red(1))).isEqualTo(Face.UNSEEN);
        assertThat(play.skipTo(1, RED).faceOf(red(1))).isEqualTo(Face.FACE_UP);
        assertThat(play.skipTo(2, BLUE).reveal(false).toCombat().faceOf(red(1))).isEqualTo(Face.FACE_UP);
        assertThat(play.skipTo(2, RED).faceOf(red(1))).isEqualTo(Face.UNSEEN);
    }
}
