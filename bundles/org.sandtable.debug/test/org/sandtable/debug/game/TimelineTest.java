package org.sandtable.debug.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sandtable.debug.history.Moment;
import org.sandtable.model.Side;

class TimelineTest {
    private static final int TURNS = 2000;
    private static final int SET_UP = 80;
    private static final int EVENTS_A_TURN = 4;

    /** An event every tenth frame. */
    private final Timeline timeline = new Timeline(IntStream.range(-SET_UP, TURNS * EVENTS_A_TURN)
            .mapToObj(place -> new GameEvent(
                    frame(1000 + 10 * place),
                    place < 0 ? 0 : place / EVENTS_A_TURN + 1,
                    Side.RED,
                    place >= 0 && place % EVENTS_A_TURN == 0 ? GameEvent.Kind.TURN : GameEvent.Kind.OTHER,
                    "",
                    "",
                    List.of()))
            .toList());

    @Test
    void aMomentBelongsToTheLastEventUpToItFromTheFirstTurnOn() {
        assertThat(List.of(frame(999), frame(1000), frame(1019), frame(1020), Moment.LATEST))
                .extracting(timeline::placeAt)
                .containsExactly(-1, 0, 1, 2, 7999);
    }

    @Test
    void turnsAreSteppedThroughAsFarAsTheEnds() {
        assertThat(List.of(-1, 0, 3, 7996)).extracting(timeline::turnAfter).containsExactly(0, 4, 4, 7999);
        assertThat(List.of(-1, 0, 4, 6)).extracting(timeline::turnBefore).containsExactly(0, 0, 0, 4);
    }

    @Test
    void namesFromOrdersAreSpoken() {
        assertThat(List.of("redWins", "flagTaken", "tired", "[4, 9]"))
                .extracting(Words::spoken)
                .containsExactly("Red wins", "flag taken", "tired", "[4, 9]");
    }

    private static Moment frame(int number) {
        return new Moment(number, 0, 0);
    }
}
