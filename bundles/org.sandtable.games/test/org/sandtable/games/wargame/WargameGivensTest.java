package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.wargame.Play.at;
import static org.sandtable.games.wargame.Play.blue;
import static org.sandtable.games.wargame.Play.red;
import static org.sandtable.model.Side.RED;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WargameGivensTest {
    private static Skirmish skirmish() {
        return new Skirmish().blue("GI strength 9 move 4 at [1, 1]");
    }

    @Test
    void everySquareOfTheMapHasANumberAndNoOtherNumberIsASquare() {
        var decoded = IntStream.range(0, 256)
                .mapToObj(WargameSquares::decode)
                .flatMap(Optional::stream)
                .toList();
        assertThat(decoded).isEqualTo(at(1, 1).through(at(22, 11)).toList());
        assertThat(decoded).allMatch(square -> WargameSquares.decode(WargameSquares.encode(square))
                .equals(Optional.of(square)));
    }

    /** Saves on players' disks must load in later releases. Should this fail, the change is at fault, not the test. */
    @Test
    void aSavedGameKeepsItsLayout() {
        var saved = ByteBuffer.wrap(
                skirmish().map(".w").forTwo().skipTo(258, RED).save().savedBytes());
        assertThat(saved.capacity()).isEqualTo(1306);
        assertThat(saved.getShort(0)).as("format").isEqualTo((short) 1);
        assertThat(saved.getInt(2)).as("fingerprint").isEqualTo(417_941_689);
        assertThat(saved.getShort(18)).as("turn").isEqualTo((short) 258);
        assertThat(List.of(saved.get(24), saved.get(25))).as("side and phase").containsExactly((byte) 1, (byte) 2);
        assertThat(saved.get(50 + 8 * blue(1) + 1)).as("strength").isEqualTo((byte) 9);
        assertThat(saved.get(538 + 2)).as("terrain").isEqualTo((byte) 3);
        assertThat(saved.get(794 + 252)).as("occupant").isEqualTo((byte) red(1));
    }

    @Test
    void theFingerprintChangesWithWhatAffectsPlayAndNothingElse() {
        var original = Fingerprint.of(skirmish().scenario());
        assertThat(Fingerprint.of(skirmish().setting("briefing \"Advance.\"").scenario()))
                .isEqualTo(original);
        var edits = List.of(
                skirmish().map(".w"), skirmish().blue("GI strength 8 move 4 at [1, 1]"),
                skirmish().setting("last turn 9"), skirmish().everyBattleCosts(1, 1));
        assertThat(edits).noneMatch(edit -> Fingerprint.of(edit.scenario()).equals(original));
    }
}
