package org.sandtable.ui.emulator.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.sandtable.machine.Key;
import org.sandtable.ui.emulator.Console;

/**
 * Turns the host's key events into the computer's keys. A key goes by the character that it types, so that any layout
 * works; it comes up by its key code, since by then it may type something else.
 */
final class Typist {
    private static final Map<Integer, String> JOYSTICK = Map.ofEntries(
            Map.entry(SWT.ARROW_UP, "JOY-UP"),
            Map.entry(SWT.ARROW_DOWN, "JOY-DOWN"),
            Map.entry(SWT.ARROW_LEFT, "JOY-LEFT"),
            Map.entry(SWT.ARROW_RIGHT, "JOY-RIGHT"),
            Map.entry((int) SWT.SPACE, "JOY-FIRE"),
            Map.entry((int) SWT.BS, "JOY-FIRE2"));

    private final Console console;
    private final Consumer<Key> press;
    private final Consumer<Key> release;
    private final Map<Integer, Key> held = new HashMap<>();
    private boolean joystick;

    Typist(Console console, Consumer<Key> press, Consumer<Key> release) {
        this.console = console;
        this.press = press;
        this.release = release;
    }

    /** Whether the arrows, Space and Backspace are the joystick and its buttons. */
    void setJoystick(boolean joystick) {
        this.joystick = joystick;
    }

    /** Returns whether the key is the game's. The host's auto-repeat is ignored: a game has its own. */
    boolean keyDown(int keyCode, char character, int modifiers) {
        Optional<Key> key = translate(keyCode, character, modifiers);
        if (key.isEmpty()) {
            // Such a key may open a menu, which would swallow the release of those that are down.
            if (keyCode != SWT.SHIFT) {
                releaseAll();
            }
            return false;
        }
        if (held.putIfAbsent(keyCode, key.get()) == null) {
            press.accept(key.get());
        }
        // A character from a dead key or an input method belongs to no key, and no release follows.
        if (keyCode == 0) {
            keyUp(keyCode);
        }
        return true;
    }

    void keyUp(int keyCode) {
        Optional.ofNullable(held.remove(keyCode)).ifPresent(release);
    }

    void releaseAll() {
        List.copyOf(held.keySet()).forEach(this::keyUp);
    }

    private Optional<Key> translate(int keyCode, char character, int modifiers) {
        int chord = modifiers & (SWT.CTRL | SWT.ALT | SWT.COMMAND);
        if (chord == SWT.ALT) {
            return functionKey(keyCode, character);
        }
        if (joystick && chord == 0 && JOYSTICK.containsKey(keyCode)) {
            return Optional.of(new Key(JOYSTICK.get(keyCode)));
        }
        // Windows reports AltGr as Ctrl with Alt.
        boolean typed = chord == 0 || chord == (SWT.CTRL | SWT.ALT) && character != keyCode;
        if (typed && character >= ' ' && character <= '~') {
            return Optional.of(new Key(String.valueOf(character)));
        }
        return chord == 0 ? Optional.ofNullable(namedKey(keyCode)).map(Key::new) : Optional.empty();
    }

    /** A French keyboard has the digit in the character, and a Mac only in the key code. */
    private Optional<Key> functionKey(int keyCode, char character) {
        int digit = isDigit(character) ? character : keyCode;
        return console == Console.TI_99 && isDigit(digit)
                ? Optional.of(new Key("FCTN-" + (char) digit))
                : Optional.empty();
    }

    /** The TI's arrows are printed on four of its letters. */
    private String namedKey(int keyCode) {
        boolean ti = console == Console.TI_99;
        return switch (keyCode) {
            case SWT.CR, SWT.KEYPAD_CR -> "ENTER";
            case SWT.ESC -> ti ? "FCTN-9" : "BREAK";
            case SWT.ARROW_UP -> ti ? "E" : "UP";
            case SWT.ARROW_DOWN -> ti ? "X" : "DOWN";
            case SWT.ARROW_LEFT -> ti ? "S" : "LEFT";
            case SWT.ARROW_RIGHT -> ti ? "D" : "RIGHT";
            default -> null;
        };
    }

    private static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }
}
