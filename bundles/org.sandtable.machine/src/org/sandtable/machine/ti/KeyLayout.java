package org.sandtable.machine.ti;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sandtable.machine.Key;
import org.sandtable.machine.MatrixKeyboard.Switch;

/** The switches behind each key of the console and its joysticks. A letter is its key alone, without SHIFT. */
final class KeyLayout {
    /** The keys of each column, from row 0 up; a dash is a place with no switch. */
    private static final List<String> COLUMNS = List.of(
            "= SPACE ENTER - FCTN SHIFT CTRL -",
            ". L O 9 2 S W X",
            ", K I 8 3 D E C",
            "M J U 7 4 F R V",
            "N H Y 6 5 G T B",
            "/ ; P 0 1 A Q Z",
            "JOY-FIRE JOY-LEFT JOY-RIGHT JOY-DOWN JOY-UP",
            "JOY2-FIRE JOY2-LEFT JOY2-RIGHT JOY2-DOWN JOY2-UP");

    static final Map<Key, List<Switch>> KEYS = new KeyLayout().build();

    private final Map<Key, List<Switch>> keys = new LinkedHashMap<>();

    private KeyLayout() {}

    private Map<Key, List<Switch>> build() {
        for (int column = 0; column < COLUMNS.size(); column++) {
            String[] names = COLUMNS.get(column).split(" ");
            for (int row = 0; row < names.length; row++) {
                if (!names[row].equals("-")) {
                    keys.put(new Key(names[row]), List.of(new Switch(column, row)));
                }
            }
        }
        List<Key> characters =
                keys.keySet().stream().filter(key -> key.name().length() == 1).toList();
        for (String modifier : List.of("FCTN", "SHIFT", "CTRL")) {
            characters.forEach(key -> chord(modifier + "-" + key, modifier, key.name()));
        }
        symbols("SHIFT", "1234567890=/;,.", "!@#$%^&*()+-:<>");
        symbols("FCTN", "WRTUIOPAFGZC", "~[]_?'\"|{}\\`");
        chord("UP", "FCTN", "E");
        chord("DOWN", "FCTN", "X");
        chord("LEFT", "FCTN", "S");
        chord("RIGHT", "FCTN", "D");
        return Collections.unmodifiableMap(keys);
    }

    private void symbols(String modifier, String bases, String symbols) {
        for (int i = 0; i < bases.length(); i++) {
            chord(symbols.substring(i, i + 1), modifier, bases.substring(i, i + 1));
        }
    }

    private void chord(String name, String modifier, String base) {
        keys.put(new Key(name), List.of(switchOf(modifier), switchOf(base)));
    }

    private Switch switchOf(String name) {
        return keys.get(new Key(name)).get(0);
    }
}
