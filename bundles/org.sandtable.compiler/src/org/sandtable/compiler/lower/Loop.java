package org.sandtable.compiler.lower;

import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.ir.Width;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Counter;
import org.sandtable.orders.syntax.Direction;
import org.sandtable.orders.syntax.For;
import org.sandtable.orders.syntax.TypeDeclaration;
import org.sandtable.orders.syntax.While;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.typing.Numbers;
import org.sandtable.orders.typing.Types;

/** Translates one loop. The test is at the bottom, so a round costs one branch. */
final class Loop {
    private final Context context;
    private final Types types;
    private final Frame frame;
    private final Blocks code;
    private final Expressions expressions;
    private final Exits exits;
    private final Runnable body;
    private final int top;

    /** Where {@code continue} and {@code break} lead. */
    record Exits(int next, int end) {}

    Loop(Context context, Expressions expressions, Exits exits, Runnable body) {
        this.context = context;
        this.expressions = expressions;
        this.exits = exits;
        this.body = body;
        types = context.types();
        frame = context.frame();
        code = context.code();
        top = code.newLabel();
    }

    void repeat(While loop) {
        code.jump(exits.next());
        code.start(top);
        body.run();
        code.start(exits.next());
        frame.markStatement(context.program().positionOf(loop));
        expressions.branch(loop.getCondition(), top, exits.end());
        code.start(exits.end());
    }

    void count(For loop) {
        Counter counter = loop.getCounter();
        if (loop.getTo() != null) {
            List<Expr> bounds = expressions.values(List.of(loop.getFrom(), loop.getTo()));
            // 0..<65536 has a bound that 16 bits cannot hold, so a constant bound is always made inclusive.
            Optional<Long> end =
                    types.number(loop.getTo()).filter(bound -> loop.getDirection() == Direction.BELOW && bound > 0);
            range(
                    counter,
                    bounds.get(0),
                    end.isPresent() ? Trees.plus(bounds.get(1), -1) : bounds.get(1),
                    end.isPresent() ? Direction.THROUGH : loop.getDirection(),
                    domainOf(loop));
        } else if (Syntax.target(loop.getFrom(), TypeDeclaration.class).isPresent()) {
            int values =
                    ((EnumType) types.declared(counter).resolved()).literals().size();
            range(counter, Trees.ZERO, new Expr.Const(values - 1), Direction.THROUGH, Primitive.WORD);
        } else {
            elements(counter, expressions.accesses().elementsOf(loop.getFrom()));
        }
        frame.unbind(counter);
        code.start(exits.end());
    }

    private Primitive domainOf(For loop) {
        return types.declared(loop.getCounter()).resolved() == Primitive.WORD ? Primitive.WORD : Primitive.INT;
    }

    private void range(Counter counter, Expr from, Expr to, Direction direction, Primitive domain) {
        Type type = Numbers.stored(types.declared(counter));
        Width width = Width.of(type);
        Expr first = frame.keep(from);
        Expr last = frame.keep(to);
        int step = direction == Direction.DOWN ? -1 : 1;
        Relation within =
                Relation.of(direction == Direction.DOWN ? ">=" : direction == Direction.BELOW ? "<" : "<=", domain);
        Primitive values = width == Width.BYTE ? Primitive.BYTE : domain;
        code.require(within, first, last, exits.end());
        // If the counter could wrap round before it passes the bound, the loop watches for the exact value.
        boolean passes = direction == Direction.BELOW
                ? last.max() <= width.mask()
                : last instanceof Expr.Const bound && values.holds(domain.wrap(bound.value()) + step);
        Expr limit = passes
                ? last
                : frame.keep(Trees.cutTo(width, Trees.plus(last, direction == Direction.BELOW ? 0 : step)));
        Place place = frame.allocate(counter);
        code.add(place.write(first));
        frame.bind(counter, place);
        code.start(top);
        body.run();
        code.start(exits.next());
        code.add(place.write(Trees.plus(place.read(), step)));
        code.branch(passes ? within : Relation.NOT_EQUAL, place.read(), limit, top, exits.end());
    }

    private void elements(Counter counter, Accesses.Elements elements) {
        int size = elements.type().size();
        code.require(Relation.NOT_EQUAL, elements.count(), Trees.ZERO, exits.end());
        Local pointer = frame.temporary(Width.WORD);
        var element = new Place.InMemory(new Expr.Read(pointer), elements.type());
        code.add(new Instruction.Assign(pointer, elements.first()));
        Expr end = frame.keep(
                elements.count() instanceof Expr.Const count
                        ? Trees.plus(elements.first(), count.value() * size)
                        : new Expr.Binary(Op.ADD, element.address(), Trees.times(elements.count(), size)));
        code.start(top);
        Place place = elements.type().isAggregate() ? element : frame.allocate(counter);
        if (place != element) {
            code.add(place.write(element.read()));
        }
        frame.bind(counter, place);
        body.run();
        code.start(exits.next());
        code.add(new Instruction.Assign(pointer, Trees.plus(element.address(), size)));
        code.branch(Relation.NOT_EQUAL, element.address(), end, top, exits.end());
    }
}
