package org.sandtable.compiler.lower;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.sandtable.compiler.ir.Global;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Binding;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Variable;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;
import org.sandtable.orders.typing.Numbers;
import org.sandtable.orders.typing.Types;

/** Names the program's globals, and makes each once. */
final class Globals {
    private final Types types;
    private final Map<String, Global> byName = new HashMap<>();
    private final Map<Table, Global> tables = new LinkedHashMap<>();
    private final Set<String> builtIns;

    private record Table(Type type, Value value) {}

    /** The tables and the built-in modules are those of code that has been lowered already. */
    Globals(Types types, List<Global> tables, Set<String> builtIns) {
        this.types = types;
        this.builtIns = builtIns;
        tables.forEach(table -> this.tables.put(new Table(table.type(), table.initial()), table));
    }

    static boolean belongsToSeats(Named declaration) {
        ModuleKind kind = Syntax.moduleOf(declaration).getKind();
        return kind == ModuleKind.PLAIN || kind == ModuleKind.OPPONENT;
    }

    /** Whether this is a variable of which each seat has a copy. */
    static boolean isPersonal(Named named) {
        return named instanceof Variable variable
                && variable.getBinding() == Binding.VARIABLE
                && Syntax.isGlobal(variable)
                && belongsToSeats(variable);
    }

    /** A scenario's module may have the name of a built-in one that is linked too, and then takes a prime. */
    String nameOf(Named declaration, Owner owner) {
        ModuleSet modules = ModuleSet.of(declaration);
        String module = Syntax.moduleOf(declaration).getName();
        boolean namesake = !modules.isBuiltIn(declaration) && (builtIns.contains(module) || modules.hasRead(module));
        return owner.nameOf(declaration) + (namesake ? "'" : "");
    }

    /** A module's variable or given, or any constant table. */
    Global of(Variable variable, Owner user) {
        Type type = types.declared(variable);
        if (!Syntax.isGlobal(variable)) {
            return table(type, types.constant(variable.getValue()).orElseThrow());
        }
        return byName.computeIfAbsent(nameOf(variable, isPersonal(variable) ? user : Owner.GAME), name -> {
            Value initial = variable.getValue() == null
                    ? Value.zero(type)
                    : types.constant(variable.getValue()).orElseThrow();
            Global.Storage storage =
                    switch (variable.getBinding()) {
                        case GIVEN -> Global.Storage.GIVEN;
                        case CONSTANT -> Global.Storage.CONSTANT;
                        default -> Global.Storage.VARIABLE;
                    };
            return new Global(name, Numbers.stored(type), storage, initial);
        });
    }

    /** A constant array or record that has no name of its own. */
    Global table(Type type, Value value) {
        var table = new Table(type, value);
        String name = type.spelling() + " #" + (tables.size() + 1);
        return tables.computeIfAbsent(table, key -> new Global(name, type, Global.Storage.CONSTANT, value));
    }

    List<Global> tables() {
        return List.copyOf(tables.values());
    }

    Global text(String text) {
        return byName.computeIfAbsent('"' + text + '"', name -> {
            List<Value> bytes = IntStream.concat(IntStream.of(text.length()), text.chars())
                    .<Value>mapToObj(Value.Scalar::new)
                    .toList();
            return new Global(
                    name, new ArrayType(Primitive.BYTE, bytes.size()), Global.Storage.CONSTANT, new Value.Parts(bytes));
        });
    }
}
