package org.sandtable.ui.emulator.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.Test;
import org.sandtable.ui.emulator.Console;

/** The key codes and characters are those that SWT reports for each layout. */
class TypistTest {
    private final List<String> moves = new ArrayList<>();
    private final Typist ti = typist(Console.TI_99);
    private final Typist coco = typist(Console.COCO_3);

    private Typist typist(Console console) {
        return new Typist(console, key -> moves.add("+" + key), key -> moves.add("-" + key));
    }

    @Test
    void theJoystickTakesTheArrowsAndSpaceAndAKeyComesUpAsItWentDown() {
        coco.keyDown(SWT.ARROW_UP, '\0', 0);
        coco.setJoystick(true);
        coco.keyDown(SWT.ARROW_LEFT, '\0', 0);
        coco.keyDown(' ', ' ', 0);
        coco.keyDown('m', 'm', 0);
        coco.keyUp(SWT.ARROW_UP);
        assertThat(moves).containsExactly("+UP", "+JOY-LEFT", "+JOY-FIRE", "+M", "-UP");
    }

    @Test
    void aGermanHashIsAHashThoughItNeedsNoShift() {
        coco.keyDown('#', '#', 0);
        assertThat(moves).containsExactly("+#");
    }

    @Test
    void aFrenchDigitIsADigitThoughItNeedsShift() {
        coco.keyDown('(', '5', SWT.SHIFT);
        ti.keyDown('-', '6', SWT.SHIFT | SWT.ALT);
        assertThat(moves).containsExactly("+5", "+FCTN-6");
    }

    @Test
    void altGrTypesItsCharacterButCtrlAltIsLeftToTheWorkbench() {
        assertThat(coco.keyDown('b', 'b', SWT.CTRL | SWT.ALT)).isFalse();
        assertThat(coco.keyDown('"', '#', SWT.CTRL | SWT.ALT)).isTrue();
        assertThat(moves).containsExactly("+#");
    }

    @Test
    void optionAndADigitIsFctnOnAMacToo() {
        ti.keyDown('6', '§', SWT.ALT);
        assertThat(moves).containsExactly("+FCTN-6");
    }

    @Test
    void autoRepeatIsOnePressEvenIfShiftComesUpMeanwhile() {
        coco.keyDown('3', '#', SWT.SHIFT);
        coco.keyUp(SWT.SHIFT);
        coco.keyDown('3', '3', 0);
        coco.keyUp('3');
        assertThat(moves).containsExactly("+#", "-#");
    }

    @Test
    void aCharacterWithNoKeyComesUpByItself() {
        coco.keyDown(0, '\'', 0);
        assertThat(moves).containsExactly("+'", "-'");
    }

    @Test
    void theArrowsAreEachComputersOwn() {
        ti.keyDown(SWT.ARROW_UP, '\0', 0);
        coco.keyDown(SWT.ARROW_UP, '\0', 0);
        assertThat(moves).containsExactly("+E", "+UP");
    }

    @Test
    void aMenuKeyLetsGoOfTheKeysThatAreDown() {
        ti.keyDown('e', 'e', 0);
        assertThat(ti.keyDown('f', 'f', SWT.ALT)).isFalse();
        assertThat(moves).containsExactly("+E", "-E");
    }
}
