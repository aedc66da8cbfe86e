package org.sandtable.games.wargame;

import java.util.List;
import java.util.Set;
import org.sandtable.compiler.CompileException;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.jvm.Jvm;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.games.Programs;

/** Compiles entry points into the built-in rules, with {@code classic} in both seats. */
final class ClassicOnJvm {
    private static final String OPPONENT = "classic";

    private ClassicOnJvm() {}

    /** @param marks those to be heard besides events */
    static Jvm compile(List<String> entryPoints, Set<Mark.Kind> marks) {
        try {
            return Programs.builtIn(WargameEdition.GAME, entryPoints, Seating.of(OPPONENT, OPPONENT), marks);
        } catch (CompileException | LinkException e) {
            throw new IllegalStateException("The built-in game does not compile", e);
        }
    }
}
