package org.sandtable.orders;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;

/** Checks Orders text against a tiny game. */
final class Programs {
    private static final Map<String, String> GAME =
            Map.of("toy.view", """
            module toy.view
            var seen: byte[4]
            private var secret: byte
            opponent fun choose(ref move: byte): bool
            opponent fun hear(move: byte) { }
            """, "toy.state", "rules toy.state\nvar hidden: byte[4]");

    private Programs() {}

    /** The files are called 1.orders, 2.orders and so on. */
    static List<Problem> problemsIn(String... files) {
        var sources = new ArrayList<SourceText>();
        for (String file : files) {
            sources.add(source(sources.size() + 1 + ".orders", file));
        }
        Library library = name -> Optional.ofNullable(GAME.get(name)).map(text -> source(name, text));
        return ModuleSet.load(sources, library).problems();
    }

    private static SourceText source(String name, String text) {
        try {
            return SourceText.of(Path.of(name), text);
        } catch (SourceException e) {
            throw new AssertionError(e);
        }
    }
}
