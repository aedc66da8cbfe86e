package org.sandtable.compiler.lower;

import java.util.List;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Width;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Argument;
import org.sandtable.orders.syntax.ArrayLiteral;
import org.sandtable.orders.syntax.Call;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.Field;
import org.sandtable.orders.syntax.Index;
import org.sandtable.orders.syntax.MemberUse;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Variable;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.OpenArray;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.RecordType;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;
import org.sandtable.orders.typing.Invocations;
import org.sandtable.orders.typing.Places;
import org.sandtable.orders.typing.Types;

/** Finds the places that expressions name, and stores values in them. */
final class Accesses {
    private final Context context;
    private final Types types;
    private final Frame frame;
    private final Blocks code;
    private final Expressions expressions;

    /** An array or a string, seen as a row of elements. */
    record Elements(Expr first, Expr count, Type type) {}

    Accesses(Context context, Expressions expressions) {
        this.context = context;
        this.expressions = expressions;
        types = context.types();
        frame = context.frame();
        code = context.code();
    }

    Place.InMemory inMemory(Expression expression) {
        return (Place.InMemory) place(expression);
    }

    /** An array or a record that is written out on the spot gets a place of its own. */
    Place place(Expression expression) {
        if (expression instanceof Index index) {
            return element(index);
        }
        Named named = Syntax.target(expression).orElse(null);
        if (named instanceof Field field) {
            Place.InMemory whole = inMemory(((MemberUse) expression).getReceiver());
            var member = ((RecordType) whole.type().resolved())
                    .member(field.getName())
                    .orElseThrow();
            return whole.part(member.offset(), member.type());
        }
        if (named != null) {
            return frame.isInScope(named)
                    ? frame.placeOf(named)
                    : Place.InMemory.of(context.program().globals().of((Variable) named, context.owner()));
        }
        Type type = types.of(expression);
        return types.constant(expression).map(value -> table(type, value)).orElseGet(() -> build(expression));
    }

    private Place.InMemory table(Type type, Value value) {
        return Place.InMemory.of(context.program().globals().table(type, value));
    }

    Elements elementsOf(Expression whole) {
        Type type = types.of(whole).resolved();
        Expr address = expressions.value(whole);
        if (type instanceof ArrayType array) {
            return new Elements(address, new Expr.Const(array.length()), array.element());
        }
        if (type instanceof OpenArray array) {
            Expr count = new Expr.Load(Width.WORD, Trees.plus(address, OpenArray.LENGTH_OFFSET));
            return new Elements(new Expr.Load(Width.WORD, address), count, array.element());
        }
        return new Elements(Trees.plus(address, 1), new Expr.Load(Width.BYTE, address), Primitive.BYTE);
    }

    private Place element(Index index) {
        Elements elements = elementsOf(index.getReceiver());
        Expr first = expressions.before(index.getIndex(), elements.first());
        Expr count = expressions.before(index.getIndex(), elements.count());
        Expr place = expressions.value(index.getIndex());
        if (!(count instanceof Expr.Const length) || place.max() >= length.value()) {
            String name = Places.rootOf(index).map(Named::getName).orElse("text");
            var operands = List.of(
                    new Mark.Operand("index", types.numbers().domain(index.getIndex()), place),
                    new Mark.Operand("length", Primitive.WORD, count));
            String label =
                    Syntax.target(index.getReceiver()).map(Named::getName).orElse(name);
            code.add(new Mark(Mark.Kind.BOUNDS, context.program().positionOf(index), label, operands));
        }
        Expr offset = Trees.times(place, elements.type().size());
        Expr address = offset instanceof Expr.Const fixed
                ? Trees.plus(first, fixed.value())
                : new Expr.Binary(Op.ADD, offset, first);
        return new Place.InMemory(address, elements.type());
    }

    /** The place, safe from any call in what is evaluated next. */
    Place before(Expression next, Place place) {
        return place instanceof Place.InMemory memory
                ? new Place.InMemory(expressions.before(next, memory.address()), memory.type())
                : place;
    }

    void store(Place target, Expression value) {
        if (!types.of(value).isAggregate()) {
            code.add(target.write(expressions.value(value)));
        } else if (types.constant(value).filter(Value::isBlank).isPresent()) {
            clear(target, types.of(value));
        } else if (isWrittenOut(value)
                && partsOf(value).stream().noneMatch(part -> types.of(part).isAggregate())) {
            storeScalarParts((Place.InMemory) target, value);
        } else {
            copy((Place.InMemory) target, inMemory(value));
        }
    }

    /** Gives the place the value that a variable starts with. */
    void clear(Place target, Type type) {
        Value zero = Value.zero(type);
        if (!type.isAggregate()) {
            code.add(target.write(expressions.constant(zero)));
        } else if (zero.isBlank()) {
            code.add(new Instruction.Clear(target.read(), type.size(), unitOf(type)));
        } else {
            copy((Place.InMemory) target, table(type, zero));
        }
    }

    private void copy(Place.InMemory to, Place.InMemory from) {
        code.add(new Instruction.Copy(to.address(), from.address(), to.type().size(), unitOf(to.type())));
    }

    /** The parts may read the target, as in a swap, so all are worked out before any is stored. */
    private void storeScalarParts(Place.InMemory target, Expression whole) {
        var fixed = new Place.InMemory(frame.keep(target.address()), target.type());
        List<Expression> parts = partsOf(whole);
        List<Expr> values = parts.stream()
                .map(part -> frame.keepFromStores(expressions.value(part)))
                .toList();
        clearUnlessComplete(fixed, parts);
        for (int i = 0; i < parts.size(); i++) {
            code.add(partOf(fixed, parts, i).write(values.get(i)));
        }
    }

    private Place.InMemory build(Expression whole) {
        Place.InMemory cell = frame.cell("value", types.of(whole));
        List<Expression> parts = partsOf(whole);
        clearUnlessComplete(cell, parts);
        for (int i = 0; i < parts.size(); i++) {
            store(partOf(cell, parts, i), parts.get(i));
        }
        return cell;
    }

    private void clearUnlessComplete(Place.InMemory whole, List<Expression> parts) {
        if (whole.type().resolved() instanceof RecordType record
                && parts.size() < record.members().size()) {
            clear(whole, record);
        }
    }

    private Place.InMemory partOf(Place.InMemory whole, List<Expression> parts, int i) {
        if (whole.type().resolved() instanceof ArrayType array) {
            return whole.part(i * array.element().size(), array.element());
        }
        Named field = Invocations.parameterOf((Argument) parts.get(i).eContainer(), types)
                .orElseThrow();
        var member =
                ((RecordType) whole.type().resolved()).member(field.getName()).orElseThrow();
        return whole.part(member.offset(), member.type());
    }

    private boolean isWrittenOut(Expression value) {
        return (value instanceof ArrayLiteral || value instanceof Call)
                && types.constant(value).isEmpty();
    }

    private static List<Expression> partsOf(Expression whole) {
        return whole instanceof Call call
                ? Invocations.values(call.getArguments())
                : ((ArrayLiteral) whole).getElements();
    }

    private static Width unitOf(Type type) {
        return type.alignment() == 2 ? Width.WORD : Width.BYTE;
    }
}
