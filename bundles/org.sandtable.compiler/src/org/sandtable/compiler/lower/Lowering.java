package org.sandtable.compiler.lower;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.compiler.CompileException;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Callable;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.ir.Program;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.typing.Types;

/** Lowers all that the entry points reach, with a copy for each seat of whatever touches a seat's memory. */
public final class Lowering {
    private final ModuleSet modules;
    private final Map<Owner, Module> opponents = new EnumMap<>(Owner.class);
    private final Map<String, Callable> lowered = new LinkedHashMap<>();
    private final Set<String> underWay = new HashSet<>();
    private final Map<FunctionDeclaration, Boolean> personal = new HashMap<>();
    private final Globals globals;

    private Lowering(ModuleSet modules) {
        this.modules = modules;
        globals = new Globals(modules.types());
    }

    public static Program lower(ModuleSet modules, List<String> entryPoints, Seating seating) throws CompileException {
        var lowering = new Lowering(modules);
        seating.blue().ifPresent(name -> lowering.seat(Owner.BLUE, name));
        seating.red().ifPresent(name -> lowering.seat(Owner.RED, name));
        List<Optional<FunctionDeclaration>> entries =
                entryPoints.stream().map(lowering::entryPoint).toList();
        List<Problem> problems = modules.problems();
        if (!problems.isEmpty()) {
            throw new CompileException(problems);
        }
        for (int i = 0; i < entries.size(); i++) {
            String name = entryPoints.get(i);
            lowering.lowerEntry(entries.get(i).orElseThrow(() -> new IllegalArgumentException("No function " + name)));
        }
        return new Program(entryPoints, List.copyOf(lowering.lowered.values()));
    }

    private void seat(Owner seat, String opponent) {
        Optional<Module> module = modules.find(opponent);
        if (module.isEmpty() && modules.problems().isEmpty()) {
            throw new IllegalArgumentException("No opponent " + opponent);
        }
        module.ifPresent(found -> opponents.put(seat, found));
    }

    /** Built-in first: a scenario cannot put a module of its own in the game's place. */
    private Optional<FunctionDeclaration> entryPoint(String name) {
        String module = name.substring(0, name.lastIndexOf('.'));
        return modules.findBuiltIn(module).or(() -> modules.find(module)).stream()
                .flatMap(found -> Syntax.declarations(found, FunctionDeclaration.class))
                .filter(function -> Syntax.fullName(function).equals(name))
                .findFirst();
    }

    private void lowerEntry(FunctionDeclaration entry) throws CompileException {
        try {
            instance(entry, Owner.GAME);
        } catch (Refusal refusal) {
            throw new CompileException(List.of(refusal.problem()));
        } catch (StackOverflowError e) {
            throw new CompileException(List.of(
                    modules.problemAt(entry, Mistake.TOO_DEEP, "Too many functions call one another in a chain")));
        }
    }

    /** The copy of a function that code working for {@code caller} calls. */
    Callable instance(FunctionDeclaration called, Owner caller) {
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
        return lowered.get(name);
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
        return opponents.containsKey(seat);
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
