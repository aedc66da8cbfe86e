package org.sandtable.compiler.lower;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.compiler.CompileException;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Callable;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.lower.GameCode.SeatCall;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.typing.Types;

/**
 * Lowers all that the entry points reach, with a copy for each seat of whatever touches a seat's memory. It goes in two
 * stages, the game and then its seats, so that a changed opponent needs only the second.
 */
public final class Lowering {
    private final ModuleSet modules;
    private final Seating.Taken taken;
    private final Globals globals;
    private final Map<Owner, Module> opponents = new EnumMap<>(Owner.class);
    private final Map<String, Callable> lowered = new LinkedHashMap<>();
    private final Map<String, SeatCall> postponed = new LinkedHashMap<>();
    private final Set<String> underWay = new HashSet<>();
    private final Map<FunctionDeclaration, Boolean> personal = new HashMap<>();
    private String entryPoint;

    private Lowering(ModuleSet modules, Seating.Taken taken, Globals globals) {
        this.modules = modules;
        this.taken = taken;
        this.globals = globals;
    }

    public static Program lower(ModuleSet modules, List<String> entryPoints, Seating seating) throws CompileException {
        // Both stages must know of the same modules, to give their namesakes the same names.
        seating.blue().ifPresent(modules::find);
        seating.red().ifPresent(modules::find);
        return lowerSeats(modules, lowerGame(modules, entryPoints, seating.taken()), seating);
    }

    public static GameCode lowerGame(ModuleSet modules, List<String> entryPoints, Seating.Taken taken)
            throws CompileException {
        return new Lowering(modules, taken, new Globals(modules.types(), List.of(), Set.of())).game(entryPoints);
    }

    /**
     * @param modules they need not be those that the game came from, if that is all built in
     * @param seating one that takes the seats that the game was lowered for
     */
    public static Program lowerSeats(ModuleSet modules, GameCode game, Seating seating) throws CompileException {
        var globals = new Globals(modules.types(), game.tables(), game.builtIns());
        return new Lowering(modules, seating.taken(), globals).seats(game, seating);
    }

    private GameCode game(List<String> entryPoints) throws CompileException {
        List<Optional<FunctionDeclaration>> entries =
                entryPoints.stream().map(name -> function(name, true)).toList();
        requireNoProblems();
        for (int i = 0; i < entries.size(); i++) {
            String name = entryPoints.get(i);
            lowerFrom(
                    name,
                    entries.get(i).orElseThrow(() -> new IllegalArgumentException("No function " + name)),
                    Owner.GAME);
        }
        return new GameCode(
                entryPoints,
                List.copyOf(lowered.values()),
                List.copyOf(postponed.values()),
                globals.tables(),
                modules.all().stream()
                        .filter(modules::isBuiltIn)
                        .map(Module::getName)
                        .collect(Collectors.toSet()));
    }

    private Program seats(GameCode game, Seating seating) throws CompileException {
        seating.blue().ifPresent(name -> seat(Owner.BLUE, name));
        seating.red().ifPresent(name -> seat(Owner.RED, name));
        requireNoProblems();
        game.callables().forEach(callable -> lowered.put(callable.name(), callable));
        var callees = new HashMap<String, String>();
        for (SeatCall call : game.seatCalls()) {
            FunctionDeclaration called =
                    function(call.function(), call.isBuiltIn()).orElseThrow();
            callees.put(call.name(), lowerFrom(call.entryPoint(), called, call.seat()));
        }
        game.calling(callees).forEach(callable -> lowered.put(callable.name(), callable));
        return new Program(game.entryPoints(), List.copyOf(lowered.values()));
    }

    private void seat(Owner seat, String opponent) {
        Optional<Module> module = modules.find(opponent);
        if (module.isEmpty() && modules.problems().isEmpty()) {
            throw new IllegalArgumentException("No opponent " + opponent);
        }
        module.ifPresent(found -> opponents.put(seat, found));
    }

    private void requireNoProblems() throws CompileException {
        List<Problem> problems = modules.problems();
        if (!problems.isEmpty()) {
            throw new CompileException(problems);
        }
    }

    /** @param builtInFirst as for an entry point: a scenario cannot put a module of its own in the game's place */
    private Optional<FunctionDeclaration> function(String name, boolean builtInFirst) {
        String module = name.substring(0, name.lastIndexOf('.'));
        Optional<Module> builtIn = builtInFirst ? modules.findBuiltIn(module) : Optional.empty();
        return builtIn.or(() -> modules.find(module)).stream()
                .flatMap(found -> Syntax.declarations(found, FunctionDeclaration.class))
                .filter(function -> Syntax.fullName(function).equals(name))
                .findFirst();
    }

    private String lowerFrom(String entry, FunctionDeclaration called, Owner caller) throws CompileException {
        entryPoint = entry;
        try {
            return instance(called, caller);
        } catch (Refusal refusal) {
            throw new CompileException(List.of(refusal.problem()));
        } catch (StackOverflowError e) {
            throw new CompileException(List.of(modules.problemAt(
                    function(entry, true).orElseThrow(),
                    Mistake.TOO_DEEP,
                    "Too many functions call one another in a chain")));
        }
    }

    /** The name of the copy of a function that code working for {@code caller} calls. */
    String instance(FunctionDeclaration called, Owner caller) {
        if (isTaken(caller) && !opponents.containsKey(caller) && (called.isSupplied() || isPersonal(called))) {
            return postpone(called, caller);
        }
        FunctionDeclaration function = called.isSupplied() ? answerTo(called, caller) : called;
        Owner owner = isPersonal(function) ? caller : Owner.GAME;
        String name = globals.nameOf(function, owner);
        if (!lowered.containsKey(name)) {
            if (!underWay.add(name)) {
                throw new Refusal(
                        function,
                        Mistake.CIRCLE,
                        "'" + function.getName()
                                + "' leads back to itself through the game, and Orders has no recursion");
            }
            lowered.put(
                    name,
                    function.isAssembled()
                            ? Routines.lower(name, function, this)
                            : Statements.lower(name, function, owner, this));
        }
        return name;
    }

    /** Until the second stage nobody is seated. No code of a seat's can lead back to a {@code seat} block. */
    private String postpone(FunctionDeclaration called, Owner seat) {
        String name = globals.nameOf(called, seat);
        postponed.putIfAbsent(
                name, new SeatCall(name, Syntax.fullName(called), modules.isBuiltIn(called), seat, entryPoint));
        return name;
    }

    private FunctionDeclaration answerTo(FunctionDeclaration asked, Owner seat) {
        return Optional.ofNullable(opponents.get(seat))
                .flatMap(opponent -> Syntax.answer(opponent, asked))
                .or(() -> Optional.of(asked).filter(fallback -> fallback.getBody() != null))
                .orElseThrow(() -> seat == Owner.GAME
                        ? new Refusal(asked, Mistake.NOT_ALLOWED_HERE, "This is called outside any 'seat' block")
                        : new Refusal(
                                opponents.get(seat),
                                Mistake.INCOMPLETE,
                                "This opponent must import "
                                        + Syntax.moduleOf(asked).getName() + ", and define '" + asked.getName() + "'"));
    }

    /** Whether what the function does depends on whose memory it works on. Others are linked once for everyone. */
    private boolean isPersonal(FunctionDeclaration function) {
        Boolean known = personal.get(function);
        if (known == null) {
            known = Globals.belongsToSeats(function)
                    && EcoreUtil2.getAllContentsOfType(function, Expression.class).stream()
                            .flatMap(use -> Syntax.target(use).stream())
                            .anyMatch(target -> target instanceof FunctionDeclaration callee
                                    ? callee.isSupplied() || isPersonal(callee)
                                    : Globals.isPersonal(target));
            personal.put(function, known);
        }
        return known;
    }

    boolean isTaken(Owner seat) {
        return seat == Owner.BLUE && taken.blue() || seat == Owner.RED && taken.red();
    }

    Globals globals() {
        return globals;
    }

    Types types() {
        return modules.types();
    }

    Position positionOf(EObject node) {
        return positionOf(node, NodeModelUtils.findActualNodeFor(node).getOffset());
    }

    Position positionOf(EObject inFile, int offset) {
        SourceText source = modules.sourceOf(inFile);
        return new Position(source.file(), source.lineOf(offset), source.columnOf(offset));
    }
}
