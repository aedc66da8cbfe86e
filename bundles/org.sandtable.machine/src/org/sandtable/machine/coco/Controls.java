package org.sandtable.machine.coco;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sandtable.machine.Key;
import org.sandtable.machine.Keyboard;
import org.sandtable.machine.MatrixKeyboard;
import org.sandtable.machine.MatrixKeyboard.Switch;

/** The keyboard and the two joysticks. A joystick is at its centre or at an end of its travel. */
final class Controls {
    private static final List<String> ROWS = List.of(
            "@ A B C D E F G",
            "H I J K L M N O",
            "P Q R S T U V W",
            "X Y Z UP DOWN LEFT RIGHT SPACE",
            "0 1 2 3 4 5 6 7",
            "8 9 : ; , - . /",
            "ENTER CLEAR BREAK ALT CTRL F1 F2 SHIFT");

    /** Pairs of a character and the key that gives it with SHIFT. */
    private static final String SHIFTED = "!1\"2#3$4%5&6'7(8)9*:+;<,=->.?/";

    /**
     * The joysticks pass for a ninth column, which a program reads by selecting none of the eight. Its first four rows
     * are the buttons, as they are wired; the rest are the two ends of each axis.
     */
    private static final int JOYSTICKS = 8;

    private static final String JOYSTICK_ROWS = "JOY-FIRE JOY2-FIRE JOY-FIRE2 JOY2-FIRE2"
            + " JOY-LEFT JOY-RIGHT JOY-UP JOY-DOWN JOY2-LEFT JOY2-RIGHT JOY2-UP JOY2-DOWN";
    private static final int BUTTONS = 4;
    private static final int[] POSITIONS = {32, 0, 63, 32};

    private static final Map<Key, List<Switch>> LAYOUT = layout();

    private final MatrixKeyboard matrix = new MatrixKeyboard(LAYOUT);
    private int lastColumns = -1;

    Keyboard keyboard() {
        return matrix;
    }

    /**
     * The levels at $FF00: a 0 for each row with a key down in a column whose strobe is 0, and in bit 7 whether the DAC
     * is at or below the axis. Axes 0 and 1 are the right joystick's X and Y.
     */
    int levels(int strobes, int axis, int dac) {
        int joysticks = matrix.peek(1 << JOYSTICKS);
        int rows = matrix.peek(~strobes & 0xFF) | joysticks & (1 << BUTTONS) - 1;
        int position = POSITIONS[joysticks >> BUTTONS + 2 * axis & 3];
        return ~rows & 0x7F | (dac <= position ? 0x80 : 0);
    }

    /** Measuring an axis takes many reads with the same strobes, so within a frame those count as one look. */
    void noteRead(int strobes) {
        int columns = ~strobes & 0xFF;
        if (columns != lastColumns) {
            matrix.scan(columns == 0 ? 1 << JOYSTICKS : columns);
        }
        lastColumns = columns;
    }

    void endFrame() {
        lastColumns = -1;
    }

    void copyFrom(Controls other) {
        matrix.copyFrom(other.matrix);
        lastColumns = other.lastColumns;
    }

    private static Map<Key, List<Switch>> layout() {
        var layout = new LinkedHashMap<Key, List<Switch>>();
        for (int row = 0; row < ROWS.size(); row++) {
            String[] names = ROWS.get(row).split(" ");
            for (int column = 0; column < names.length; column++) {
                layout.put(new Key(names[column]), List.of(new Switch(column, row)));
            }
        }
        for (int i = 0; i < SHIFTED.length(); i += 2) {
            addShifted(layout, SHIFTED.substring(i, i + 1), SHIFTED.substring(i + 1, i + 2));
        }
        for (String name : "0 1 2 3 4 5 6 7 8 9 UP DOWN LEFT RIGHT".split(" ")) {
            addShifted(layout, "SHIFT-" + name, name);
        }
        // BASIC gives characters for these keys, though none is printed on them.
        layout.put(new Key("^"), layout.get(new Key("UP")));
        addShifted(layout, "_", "UP");
        addShifted(layout, "[", "DOWN");
        addShifted(layout, "]", "RIGHT");
        addShifted(layout, "\\", "CLEAR");
        String[] names = JOYSTICK_ROWS.split(" ");
        for (int row = 0; row < names.length; row++) {
            layout.put(new Key(names[row]), List.of(new Switch(JOYSTICKS, row)));
        }
        return layout;
    }

    private static void addShifted(Map<Key, List<Switch>> layout, String name, String plainName) {
        Switch shift = layout.get(new Key("SHIFT")).get(0);
        layout.put(new Key(name), List.of(shift, layout.get(new Key(plainName)).get(0)));
    }
}
