package org.sandtable.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.sandtable.machine.MatrixKeyboard.Switch;

class MatrixKeyboardTest {
    private static final Key A = new Key("A");
    private static final Key JOY_UP = new Key("JOY-UP");
    private static final Switch SHIFT = new Switch(1, 0);
    private static final Map<Key, List<Switch>> LAYOUT = Map.ofEntries(
            Map.entry(A, List.of(new Switch(0, 1))),
            Map.entry(new Key("B"), List.of(new Switch(2, 1))),
            Map.entry(new Key("<"), List.of(SHIFT, new Switch(0, 1))),
            Map.entry(new Key(">"), List.of(SHIFT, new Switch(2, 1))),
            Map.entry(JOY_UP, List.of(new Switch(5, 0))));

    private final MatrixKeyboard keyboard = new MatrixKeyboard(LAYOUT);

    @Property(seed = "1", tries = 200)
    void aStringTypedAtOnceArrivesWholeWhereverTheScanBegins(
            @ForAll @Chars({'A', 'B', '<', '>'}) @StringLength(max = 12) String text,
            @ForAll @IntRange(max = 2) int firstColumn) {
        text.chars().forEach(c -> keyboard.type(new Key(Character.toString(c))));
        assertThat(readAll(keyboard, firstColumn)).isEqualTo(text);
    }

    @Test
    void aKeyThatIsNotReleasedStaysDown() {
        keyboard.press(A);
        assertThat(readAll(keyboard, 0)).isEqualTo("A");
        assertThat(keyboard.scan(1)).isEqualTo(2);
        keyboard.releaseAll();
        assertThat(keyboard.scan(1)).isZero();
    }

    @Test
    void aColumnThatIsNeverReadDoesNotBlockTheKeysBehindIt() {
        keyboard.type(JOY_UP);
        keyboard.type(A);
        assertThat(readAll(keyboard, 0)).isEqualTo("A");
    }

    @Test
    void anUnknownKeyDoesNothing() {
        keyboard.type(new Key("BREAK"));
        assertThat(keyboard.isSettled()).isTrue();
    }

    @Test
    void aCopyHasItsOwnQueue() {
        keyboard.type(A);
        keyboard.type(new Key(">"));
        var copy = new MatrixKeyboard(LAYOUT);
        copy.copyFrom(keyboard);
        assertThat(readAll(keyboard, 0)).isEqualTo("A>");
        assertThat(readAll(copy, 0)).isEqualTo("A>");
    }

    /** A program's key routine: a character counts when the scan before it found none. */
    private static String readAll(MatrixKeyboard keyboard, int firstColumn) {
        var text = new StringBuilder();
        boolean wasDown = false;
        for (int scan = 0; scan < 1000 && !keyboard.isSettled(); scan++) {
            int[] rows = new int[3];
            for (int i = 0; i < 3; i++) {
                int column = (firstColumn + i) % 3;
                rows[column] = keyboard.scan(1 << column);
            }
            boolean down = (rows[0] | rows[2]) != 0;
            if (down && !wasDown) {
                text.append("AB<>".charAt((rows[0] == 0 ? 1 : 0) + 2 * rows[1]));
            }
            wasDown = down;
        }
        assertThat(keyboard.isSettled()).isTrue();
        return text.toString();
    }
}
