package org.sandtable.system.tests.backends;

import static org.sandtable.compiler.ir.Width.BYTE;
import static org.sandtable.compiler.ir.Width.WORD;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.ir.Routine;

/** An {@code asm fun} for either CPU, which takes a word and a byte and gives a word. */
final class Routines {
    static final Position PLACE = new Position(Path.of("screens.orders"), 10, 1);
    static final Local FIRST = new Local(0, "first", WORD, false);
    static final Local SECOND = new Local(1, "second", BYTE, false);

    private Routines() {}

    static Routine routine(String name, String source, Map<String, Global> variables, Map<String, String> routines) {
        return new Routine(name, PLACE, List.of(FIRST, SECOND), Optional.of(WORD), source, variables, routines);
    }
}
