package org.sandtable.games;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.sandtable.compiler.CompileException;
import org.sandtable.compiler.Compiler;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.jvm.Jvm;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.Placement;
import org.sandtable.compiler.optimise.Optimiser;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.Named;

/**
 * Compiles a game with a scenario's own Orders. Compiled code is kept for as long as that source stays the same, so a
 * change to anything else in a scenario compiles nothing.
 */
public final class Programs {
    private static final int KEPT = 12;
    private static final Cache<Recipe, Compiled<Placement>> FOR_MACHINES =
            CacheBuilder.newBuilder().maximumSize(KEPT).build();
    private static final Cache<Recipe, Compiled<Jvm>> FOR_JVM =
            CacheBuilder.newBuilder().maximumSize(KEPT).build();

    private static final Memo MEMO = new Memo();

    /** Each game's built-in modules are read once. All who borrow them take turns, by locking the lender. */
    private static final Map<String, ModuleSet> LENDERS = new ConcurrentHashMap<>();

    private final Edition edition;
    private final ModuleSet lender;
    private final List<Source> sources;
    private final ModuleSet modules;

    private record Source(Path file, String text) {}

    private record Recipe(List<Source> sources, List<String> entryPoints, Seating seating, Set<Mark.Kind> marks) {}

    /** @param builtIns the source of at least those built-in modules that the code came from */
    record Compiled<T>(T code, List<SourceText> builtIns) {}

    @FunctionalInterface
    private interface BackEnd<T> {
        T compile(Program program) throws LinkException;
    }

    Programs(Edition edition, List<SourceText> own) {
        this.edition = edition;
        sources = own.stream()
                .map(source -> new Source(source.file(), source.text()))
                .toList();
        lender = lenderFor(edition.game());
        modules = lender.lendTo(own);
    }

    private static ModuleSet lenderFor(String game) {
        return LENDERS.computeIfAbsent(game, key -> ModuleSet.load(List.of(), new BuiltIns(game)));
    }

    /** A program of a game's built-in modules alone. */
    public static Program builtIn(String game, List<String> entryPoints, Seating seating) throws CompileException {
        ModuleSet lender = lenderFor(game);
        Program lowered;
        synchronized (lender) {
            lowered = Compiler.lower(lender.lendTo(List.of()), entryPoints, seating);
        }
        return Optimiser.optimise(lowered, MEMO);
    }

    /** What is wrong with the scenario's own modules. */
    List<Problem> problems() {
        List<Problem> intruders = modules.own().stream()
                .filter(module -> module.getKind() == ModuleKind.RULES || module.getKind() == ModuleKind.SCREENS)
                .map(module -> modules.problemAt(
                        module, Mistake.NOT_ALLOWED_HERE, "A scenario's own file starts with 'opponent' or 'module'"))
                .toList();
        synchronized (lender) {
            return intruders.isEmpty() ? modules.problems() : intruders;
        }
    }

    List<String> opponents() {
        return Stream.concat(ownOpponents().stream(), edition.opponents().stream())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    List<String> ownOpponents() {
        return modules.own().stream()
                .filter(module -> module.getKind() == ModuleKind.OPPONENT)
                .map(Named::getName)
                .toList();
    }

    Compiled<Placement> forMachine(List<String> entryPoints, Seating seating) throws CompileException, LinkException {
        return compile(FOR_MACHINES, new Recipe(sources, entryPoints, seating, Set.of()), program -> edition.compile(
                        program, MEMO)
                .placement());
    }

    Jvm forJvm(List<String> entryPoints, Seating seating, Set<Mark.Kind> marks) throws CompileException, LinkException {
        return compile(
                        FOR_JVM,
                        new Recipe(sources, entryPoints, seating, marks),
                        program -> Jvm.compile(program, marks))
                .code();
    }

    /** For code that runs once, where the optimiser would take longer than it saves. */
    Jvm forOneUse(List<String> entryPoints, Seating seating) throws CompileException, LinkException {
        return Jvm.compile(lower(entryPoints, seating).code());
    }

    private Compiled<Program> lower(List<String> entryPoints, Seating seating) throws CompileException {
        synchronized (lender) {
            return new Compiled<>(Compiler.lower(modules, entryPoints, seating), modules.builtInSources());
        }
    }

    private <T> Compiled<T> compile(Cache<Recipe, Compiled<T>> cache, Recipe recipe, BackEnd<T> backEnd)
            throws CompileException, LinkException {
        Compiled<T> compiled = cache.getIfPresent(recipe);
        if (compiled == null) {
            Compiled<Program> lowered = lower(recipe.entryPoints(), recipe.seating());
            compiled = new Compiled<>(backEnd.compile(Optimiser.optimise(lowered.code(), MEMO)), lowered.builtIns());
            cache.put(recipe, compiled);
        }
        return compiled;
    }
}
