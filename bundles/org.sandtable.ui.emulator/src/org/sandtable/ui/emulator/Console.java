package org.sandtable.ui.emulator;

import java.util.Arrays;
import java.util.List;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Key;
import org.sandtable.machine.coco.Coco3;

/** What a player needs to know about each computer: its name, and the keys of the game that it runs. */
public enum Console {
    TI_99(
            "TI-99/4A",
            "The arrow keys move too. Alt is FCTN, and Esc is FCTN 9.",
            List.of(
                    use("Move", "S D E X"),
                    use("Choose", "ENTER"),
                    use("Deselect", "FCTN-9"),
                    use("Next set-up", "FCTN-8"),
                    use("Start the battle", "FCTN-6"),
                    use("Declare a draw", "FCTN-7"),
                    use("Resign", "FCTN-4"),
                    use("Yes, no", "Y N"))),
    COCO_3(
            "Color Computer 3",
            "I O K L go NW, NE, SW and SE. For SHIFT 7, 3 and 1 type ' # and !. Esc is BREAK.",
            List.of(
                    use("Direction", "LEFT UP DOWN RIGHT"),
                    use("Diagonal", "I O K L"),
                    use("Finish, confirm", "ENTER"),
                    use("Move", "M"),
                    use("Combat", "C"),
                    use("Next unit, no", "N"),
                    use("Terrain", "T"),
                    use("Stats", "S"),
                    use("End the phase", "E"),
                    use("Save the game", "G"),
                    use("Quit", "Q"),
                    use("Yes", "Y"),
                    use("Enemy stats", "SHIFT-7"),
                    use("Show the enemy", "SHIFT-3"),
                    use("Hide the enemy", "SHIFT-1"),
                    use("Menus", "R B 5")));

    /** Keys that do one job in the game. */
    public record KeyUse(String meaning, List<Key> keys) {}

    private final String label;
    private final String hint;
    private final List<KeyUse> keys;

    Console(String label, String hint, List<KeyUse> keys) {
        this.label = label;
        this.hint = hint;
        this.keys = keys;
    }

    static Console of(Computer computer) {
        return computer instanceof Coco3 ? COCO_3 : TI_99;
    }

    private static KeyUse use(String meaning, String keys) {
        return new KeyUse(meaning, Arrays.stream(keys.split(" ")).map(Key::new).toList());
    }

    public String label() {
        return label;
    }

    /** How the keys that a modern keyboard lacks are typed. */
    public String hint() {
        return hint;
    }

    public List<KeyUse> keys() {
        return keys;
    }
}
