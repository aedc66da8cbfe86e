package org.sandtable.games;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sandtable.compiler.CompileException;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Callable;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.jvm.Jvm;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.Placement;
import org.sandtable.compiler.lower.GameCode;
import org.sandtable.compiler.lower.Lowering;
import org.sandtable.compiler.optimise.Optimiser;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.Named;

/**
 * Compiles a game with a scenario's own Orders. What comes of that source is kept for as long as it stays the same, so
 * a change to anything else in a scenario compiles nothing, and does not even start the Orders parser.
 */
public final class Programs {
    private final Workshop workshop;
    private final String game;
    private final List<Source> sources;
    private final Supplier<ModuleSet> parser;
    private final Supplier<ModuleSet> modules;

    @FunctionalInterface
    public interface Run<T> {
        T run() throws LinkException;
    }

    private record Source(Path file, String text) {
        static List<Source> of(List<SourceText> texts) {
            return texts.stream()
                    .map(text -> new Source(text.file(), text.text()))
                    .toList();
        }

        SourceText read() {
            try {
                return SourceText.of(file, text);
            } catch (SourceException e) {
                throw new IllegalStateException("It was read once before", e);
            }
        }
    }

    private enum Product {
        ROSTER,
        FINDINGS,
        DRAFT,
        OPTIMISED,
        MACHINE_CODE
    }

    private record Recipe(
            Product product, String game, List<Source> sources, List<String> entryPoints, Seating seating) {}

    private record JvmRecipe(Recipe program, Set<Mark.Kind> marks) {}

    /** Programs that differ only in their opponents, and so have most of their functions in common. */
    private record Family(Product product, List<String> entryPoints) {}

    /** Programs of a family whose opponents have the same names. */
    private record Branch(Family family, Seating seating) {}

    private record GameRecipe(String game, List<String> entryPoints, Seating.Taken taken) {}

    private record Game(GameCode code, List<Source> sources) {}

    private record Roster(List<String> opponents) {}

    private record Findings(List<Problem> problems) {}

    private record Intermediate(List<Callable> callables) {}

    /** Machine code, and the source of at least those built-in modules that it came from. */
    record MachineCode(Placement placement, List<Source> sources) {
        List<SourceText> builtIns() {
            return sources.stream().map(Source::read).toList();
        }
    }

    Programs(Workshop workshop, String game, List<SourceText> own) {
        this.workshop = workshop;
        this.game = game;
        sources = Source.of(own);
        parser = () -> workshop.lenderFor(game).lendTo(own);
        modules = Suppliers.memoize(() -> workshop.modulesToCompile(recipe(Product.FINDINGS), parser));
    }

    /** A program of a game's built-in modules alone. */
    public static Jvm builtIn(String game, List<String> entryPoints, Seating seating, Set<Mark.Kind> marks)
            throws CompileException, LinkException {
        return new Programs(Workshop.SHARED, game, List.of()).forJvm(entryPoints, seating, marks);
    }

    /**
     * What comes of running a {@link #builtIn} program, or came of it before.
     *
     * @param input all that the result depends on
     */
    public static <T extends Record> T resultOf(Record input, Class<T> type, Run<T> run) throws LinkException {
        try {
            return Workshop.SHARED.stored(input, type, run::run);
        } catch (CompileException e) {
            throw new IllegalStateException("The built-in game does not compile", e);
        }
    }

    /** What is wrong with the scenario's own modules. */
    List<Problem> problems() {
        return sources.isEmpty() ? List.of() : findings().problems();
    }

    private List<Problem> findProblems() {
        ModuleSet checked = modulesToCheck();
        List<Problem> intruders = checked.own().stream()
                .filter(module -> module.getKind() == ModuleKind.RULES || module.getKind() == ModuleKind.SCREENS)
                .map(module -> checked.problemAt(
                        module, Mistake.NOT_ALLOWED_HERE, "A scenario's own file starts with 'opponent' or 'module'"))
                .toList();
        synchronized (workshop.lenderFor(game)) {
            return intruders.isEmpty() ? checked.problems() : intruders;
        }
    }

    private ModuleSet modulesToCheck() {
        return workshop.modulesToCheck(recipe(Product.FINDINGS), parser);
    }

    /** The scenario's own and then the built-in ones. */
    List<String> opponents() {
        return Stream.concat(ownOpponents().stream(), new BuiltIns(game).opponents().stream())
                .distinct()
                .toList();
    }

    List<String> ownOpponents() {
        return sources.isEmpty() ? List.of() : roster().opponents();
    }

    private List<String> findOpponents() {
        return modulesToCheck().own().stream()
                .filter(module -> module.getKind() == ModuleKind.OPPONENT)
                .map(Named::getName)
                .filter(Objects::nonNull)
                .toList();
    }

    private Findings findings() {
        return workshop.found(recipe(Product.FINDINGS), Findings.class, () -> new Findings(findProblems()));
    }

    private Roster roster() {
        return workshop.found(recipe(Product.ROSTER), Roster.class, () -> new Roster(findOpponents()));
    }

    MachineCode forMachine(Edition edition, List<String> entryPoints, Seating seating)
            throws CompileException, LinkException {
        Recipe recipe = recipe(Product.MACHINE_CODE, entryPoints, seating);
        return workshop.stored(recipe, MachineCode.class, () -> {
            Placement placement =
                    compile(recipe, (program, memo) -> edition.compile(Optimiser.optimise(program, memo), memo)
                            .placement());
            Stream<Source> read = Stream.concat(
                    Source.of(modules.get().builtInSources()).stream(), gameOf(recipe).sources().stream());
            return new MachineCode(placement, read.distinct().toList());
        });
    }

    Jvm forJvm(List<String> entryPoints, Seating seating, Set<Mark.Kind> marks) throws CompileException, LinkException {
        Recipe recipe = recipe(Product.OPTIMISED, entryPoints, seating);
        return forJvm(recipe, marks, () -> compile(recipe, Optimiser::optimise));
    }

    /** For code that runs once, where the optimiser would take longer than it saves. */
    Jvm forOneUse(List<String> entryPoints, Seating seating) throws CompileException, LinkException {
        Recipe recipe = recipe(Product.DRAFT, entryPoints, seating);
        return forJvm(recipe, Set.of(), () -> lower(recipe));
    }

    /** What is stored is the IR, from which a class is soon made. */
    private Jvm forJvm(Recipe recipe, Set<Mark.Kind> marks, Workshop.Work<Program> work)
            throws CompileException, LinkException {
        return workshop.inMemory(new JvmRecipe(recipe, marks), Jvm.class, () -> {
            Intermediate code = workshop.stored(
                    recipe,
                    Intermediate.class,
                    () -> new Intermediate(work.run().callables()));
            return Jvm.compile(new Program(recipe.entryPoints(), code.callables()), marks);
        });
    }

    private Recipe recipe(Product product) {
        return recipe(product, List.of(), Seating.EMPTY);
    }

    private Recipe recipe(Product product, List<String> entryPoints, Seating seating) {
        return new Recipe(product, game, sources, entryPoints, seating);
    }

    private <T> T compile(Recipe recipe, Workshop.BackEnd<T> backEnd) throws CompileException, LinkException {
        var family = new Family(recipe.product(), recipe.entryPoints());
        return workshop.compile(family, new Branch(family, recipe.seating()), () -> lower(recipe), backEnd);
    }

    /** For entry points that are built in. */
    private Program lower(Recipe recipe) throws CompileException, LinkException {
        keepFindings();
        GameCode code = gameOf(recipe).code();
        return inTurn(() -> Lowering.lowerSeats(modules.get(), code, recipe.seating()));
    }

    /** Nothing of the scenario's goes into it, so that the rules and the screens are not even read again. */
    private Game gameOf(Recipe recipe) throws CompileException, LinkException {
        var key = new GameRecipe(game, recipe.entryPoints(), recipe.seating().taken());
        return workshop.stored(key, Game.class, () -> {
            ModuleSet builtIn = workshop.lenderFor(game).lendTo(List.of());
            GameCode code = inTurn(() -> Lowering.lowerGame(builtIn, key.entryPoints(), key.taken()));
            return new Game(code, Source.of(builtIn.builtInSources()));
        });
    }

    private <T> T inTurn(Workshop.Work<T> stage) throws CompileException, LinkException {
        synchronized (workshop.lenderFor(game)) {
            T lowered = stage.run();
            workshop.keepSoundFiles(game);
            return lowered;
        }
    }

    /** Most texts are checked once, while they are being typed. Only one that is compiled is worth storing. */
    private void keepFindings() {
        if (!sources.isEmpty()) {
            workshop.keep(recipe(Product.FINDINGS), findings());
            workshop.keep(recipe(Product.ROSTER), roster());
        }
    }
}
