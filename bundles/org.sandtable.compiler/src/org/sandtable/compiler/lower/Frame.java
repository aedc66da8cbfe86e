package org.sandtable.compiler.lower;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.ir.Width;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.AddressOf;
import org.sandtable.orders.syntax.Argument;
import org.sandtable.orders.syntax.Binding;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Parameter;
import org.sandtable.orders.syntax.Variable;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;
import org.sandtable.orders.typing.Invocations;
import org.sandtable.orders.typing.Numbers;
import org.sandtable.orders.typing.Types;

/** One function's variables and temporaries: where each is kept, and which are in scope. */
final class Frame {
    private final String function;
    private final Types types;
    private final Blocks code;
    private final boolean pinned;
    private final Set<Named> addressed = new HashSet<>();
    private final Map<Named, Place> inScope = new LinkedHashMap<>();
    private int locals;
    private int cells;

    Frame(String function, FunctionDeclaration declaration, Types types, Blocks code) {
        this.function = function;
        this.types = types;
        this.code = code;
        pinned = Syntax.moduleOf(declaration).getKind() == ModuleKind.OPPONENT;
        declaration.eAllContents().forEachRemaining(node -> {
            if (node instanceof AddressOf address) {
                noteAddressed(address.getPlace());
            } else if (node instanceof Argument argument
                    && Invocations.parameterOf(argument, types).orElse(null) instanceof Parameter parameter
                    && parameter.isRef()) {
                noteAddressed(argument.getValue());
            }
        });
    }

    private void noteAddressed(Expression place) {
        // A string's characters lie elsewhere, and any other whole is in memory already.
        Syntax.target(place).filter(addressed::add).ifPresent(named -> {
            if (named instanceof Variable alias && alias.getBinding() == Binding.REF) {
                noteAddressed(alias.getValue());
            }
        });
    }

    static boolean isByAddress(Parameter parameter, Types types) {
        return parameter.isRef() || types.declared(parameter).isAggregate();
    }

    static Width widthOf(Parameter parameter, Types types) {
        return parameter.isRef() ? Width.WORD : Width.of(types.declared(parameter));
    }

    static Optional<Width> resultOf(FunctionDeclaration function, Types types) {
        return Optional.ofNullable(function.getResult()).map(type -> Width.of(types.of(type)));
    }

    Local receive(Parameter parameter) {
        var local = new Local(locals++, parameter.getName(), widthOf(parameter, types), pinned);
        if (isByAddress(parameter, types)) {
            bind(parameter, new Place.InMemory(new Expr.Read(local), types.declared(parameter)));
        } else if (addressed.contains(parameter)) {
            bind(parameter, allocate(parameter));
            code.add(placeOf(parameter).write(new Expr.Read(local)));
        } else {
            bind(parameter, new Place.InLocal(local));
        }
        return local;
    }

    /** Room for a variable, which is not in scope until it is bound. */
    Place allocate(Named variable) {
        Type type = Numbers.stored(types.declared(variable));
        return type.isAggregate() || addressed.contains(variable)
                ? cell(variable.getName(), type)
                : new Place.InLocal(new Local(locals++, variable.getName(), Width.of(type), pinned));
    }

    Place.InMemory cell(String name, Type type) {
        String unique = function + "." + name + "#" + cells++;
        return Place.InMemory.of(new Global(unique, type, Global.Storage.FRAME, Value.zero(type)));
    }

    Local temporary(Width width) {
        return new Local(locals++, "t", width, false);
    }

    /** The value as it is now, whatever changes later. */
    Expr keep(Expr value) {
        if (value instanceof Expr.Const || value instanceof Expr.Address) {
            return value;
        }
        Local kept = temporary(value.max() <= Width.BYTE.mask() ? Width.BYTE : Width.WORD);
        code.add(new Instruction.Assign(kept, value));
        return new Expr.Read(kept);
    }

    /** The value as it is now, whatever is stored in memory later. A call can change no local. */
    Expr keepFromStores(Expr value) {
        return Trees.readsMemory(value) ? keep(value) : value;
    }

    void bind(Named variable, Place place) {
        inScope.put(variable, place);
    }

    void unbind(EObject variable) {
        inScope.remove(variable);
    }

    boolean isInScope(Named variable) {
        return inScope.containsKey(variable);
    }

    Place placeOf(Named variable) {
        return inScope.get(variable);
    }

    void markStatement(Position position) {
        List<Mark.Operand> variables = inScope.entrySet().stream()
                .filter(each -> pinned)
                .map(each -> new Mark.Operand(
                        each.getKey().getName(),
                        Numbers.stored(types.declared(each.getKey())),
                        each.getValue().read()))
                .toList();
        code.add(new Mark(pinned ? Mark.Kind.STATEMENT : Mark.Kind.LINE, position, "", variables));
    }
}
