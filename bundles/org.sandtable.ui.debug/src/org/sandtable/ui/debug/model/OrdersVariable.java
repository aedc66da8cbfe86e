package org.sandtable.ui.debug.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.debug.ui.actions.IWatchExpressionFactoryAdapter;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.code.SourceShape;
import org.sandtable.debug.values.ExpressionException;
import org.sandtable.debug.values.StackFrame;
import org.sandtable.debug.values.Variable;
import org.sandtable.games.Build;
import org.sandtable.orders.OrdersLanguage;
import org.sandtable.orders.typing.Types;
import org.sandtable.ui.debug.Ui;

/** A variable, a part of one, or the result of an expression. */
public final class OrdersVariable extends Row {
    private final Optional<String> module;
    private final Variable first;
    private final Function<StackFrame, Optional<Variable>> way;

    /** @param way finds it again in a frame, unless it is out of scope there */
    private OrdersVariable(
            OrdersFrame frame, Optional<String> module, Variable first, Function<StackFrame, Optional<Variable>> way) {
        super(frame, module.orElse("") + " " + first.expression());
        this.module = module;
        this.first = first;
        this.way = way;
    }

    static OrdersVariable local(OrdersFrame frame, Variable variable) {
        return new OrdersVariable(frame, Optional.empty(), variable, call -> namesake(variable, call.variables()));
    }

    static OrdersVariable global(OrdersFrame frame, String module, Variable variable) {
        return new OrdersVariable(frame, Optional.of(module), variable, call -> call.globals().stream()
                .filter(each -> each.module().equals(module))
                .findFirst()
                .flatMap(each -> namesake(variable, each.variables())));
    }

    static OrdersVariable result(OrdersFrame frame, String expression) throws ExpressionException {
        return new OrdersVariable(frame, Optional.empty(), frame.call().evaluate(expression), call -> {
            try {
                return Optional.of(call.evaluate(expression));
            } catch (ExpressionException outOfScope) {
                return Optional.empty();
            }
        });
    }

    /** Two blocks of a function may each have a variable of one name, of different types. */
    private static Optional<Variable> namesake(Variable wanted, List<Variable> variables) {
        return variables.stream()
                .filter(each -> each.name().equals(wanted.name()) && each.partCount() == wanted.partCount())
                .findFirst();
    }

    private Optional<Variable> now() {
        return way.apply(frame.call());
    }

    public String expression() {
        return first.expression();
    }

    /** A place that can read its {@link #expression}: the frame's statement, or line 0 of its module. */
    public Optional<Position> readableAt() {
        if (module.isEmpty()) {
            return frame.call().position();
        }
        Build build = game().session().build();
        return Stream.concat(build.files().stream(), build.builtIns().stream())
                .filter(source -> OrdersLanguage.isSource(source.file().toString()))
                .filter(source -> new SourceShape(source.text()).moduleName().equals(module))
                .findFirst()
                .map(source -> new Position(source.file(), 0, 0));
    }

    @Override
    public String getName() {
        return first.name();
    }

    @Override
    public String getReferenceTypeName() {
        return Types.describe(first.type());
    }

    @Override
    protected String text() {
        return now().map(Variable::text).orElse("");
    }

    @Override
    protected boolean hasParts() {
        return first.partCount() > 0;
    }

    @Override
    protected Stream<OrdersVariable> parts() {
        return IntStream.range(0, first.partCount())
                .mapToObj(index -> new OrdersVariable(frame, module, first.part(index), call -> way.apply(call)
                        .map(whole -> whole.part(index))));
    }

    @Override
    public boolean hasValueChanged() {
        return way.apply(frame.before())
                .filter(old -> !Optional.of(old.value()).equals(now().map(Variable::value)))
                .isPresent();
    }

    @Override
    public boolean supportsValueModification() {
        return frame.isSuspended() && now().filter(Variable::isChangeable).isPresent();
    }

    @Override
    public void setValue(String value) {
        now().ifPresent(variable -> game().run(session -> {
            try {
                session.change(variable, value);
            } catch (ExpressionException e) {
                Ui.refuse("Cannot Change " + getName(), e.getMessage());
            }
        }));
    }

    @Override
    public <T> T getAdapter(Class<T> type) {
        IWatchExpressionFactoryAdapter watch = variable -> expression();
        return type == IWatchExpressionFactoryAdapter.class ? type.cast(watch) : super.getAdapter(type);
    }
}
