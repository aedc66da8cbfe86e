package org.sandtable.orders.validation;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.validation.Check;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Assignment;
import org.sandtable.orders.syntax.Body;
import org.sandtable.orders.syntax.Break;
import org.sandtable.orders.syntax.Call;
import org.sandtable.orders.syntax.CaseLabel;
import org.sandtable.orders.syntax.Continue;
import org.sandtable.orders.syntax.Direction;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.For;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.If;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.Return;
import org.sandtable.orders.syntax.Seat;
import org.sandtable.orders.syntax.Statement;
import org.sandtable.orders.syntax.When;
import org.sandtable.orders.syntax.While;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;
import org.sandtable.orders.typing.Numbers;
import org.sandtable.orders.typing.Types;

/** Statements, and the flow of control through them. */
public class StatementChecks extends Checks {
    @Check
    public void checkStatementsAct(Body body) {
        for (Statement statement : body.getStatements()) {
            if (statement instanceof Expression expression && types().of(expression) != Unstored.UNKNOWN) {
                require(
                        expression instanceof Call call
                                && Syntax.target(call.getCallee(), FunctionDeclaration.class)
                                        .isPresent(),
                        expression,
                        Mistake.NOT_ALLOWED_HERE,
                        "This does nothing; a statement calls a function, or stores a value with '='");
            }
        }
    }

    @Check
    public void checkAssignment(Assignment assignment) {
        Expression target = assignment.getTarget();
        Expression value = assignment.getValue();
        requireWritable(target);
        String operator = assignment.getOperator();
        if (!operator.equals("=")) {
            requireType(target, Numbers::isNumeric, "a number");
            requireType(value, Numbers::isNumeric, "a number");
            if (!operator.equals("<<=") && !operator.equals(">>=")) {
                report(
                        assignment,
                        types().numbers()
                                .clash(target, value, Set.of("&=", "|=", "^=").contains(operator)));
            }
        }
    }

    @Check
    public void checkRange(For loop) {
        if (loop.getTo() == null) {
            return;
        }
        Type counter = types().declared(loop.getCounter());
        boolean endsJustPast = loop.getDirection() == Direction.BELOW
                && counter.resolved() instanceof Primitive range
                && types().number(loop.getTo())
                        .filter(end -> end == range.max() + 1L)
                        .isPresent();
        report(loop.getFrom(), types().numbers().misfit(loop.getFrom(), counter));
        if (!endsJustPast) {
            report(loop.getTo(), types().numbers().misfit(loop.getTo(), counter));
        }
    }

    @Check
    public void checkWhen(When when) {
        requireType(when.getSubject(), Numbers::isDiscrete, "a number, an enum or a bool");
        var covered = new BitSet();
        for (CaseLabel label : labelsOf(when)) {
            label.eContents().forEach(end -> requireConstant((Expression) end, "A case must be a constant"));
            BitSet values = valuesOf(label);
            require(!covered.intersects(values), label, Mistake.DUPLICATE_NAME, "An earlier case covers this");
            covered.or(values);
        }
    }

    @Check
    public void checkJumpIsInALoop(Statement jump) {
        if (jump instanceof Break || jump instanceof Continue) {
            require(
                    Syntax.enclosingLoop(jump).isPresent(),
                    jump,
                    Mistake.NOT_ALLOWED_HERE,
                    "This is not inside a loop");
        }
    }

    @Check
    public void checkSeat(Seat seat) {
        require(
                isIn(seat, ModuleKind.RULES, ModuleKind.SCREENS),
                seat.getSide(),
                Mistake.HIDDEN_STATE,
                "Only the game can look into a seat");
        requireType(seat.getSide(), Numbers::isDiscrete, "a side");
    }

    @Check
    public void checkReturn(Return statement) {
        var function = EcoreUtil2.getContainerOfType(statement, FunctionDeclaration.class);
        String name = "'" + function.getName() + "'";
        if (function.getResult() == null) {
            require(
                    statement.getValue() == null,
                    statement,
                    Mistake.WRONG_TYPE,
                    name + " returns nothing; a plain 'return' ends its block");
        } else {
            require(
                    statement.getValue() != null,
                    statement,
                    Mistake.INCOMPLETE,
                    name + " must return " + Types.describe(types().declared(function)));
        }
    }

    @Check
    public void checkEveryPathReturns(FunctionDeclaration function) {
        require(
                function.getResult() == null || function.getBody() == null || !canFinish(function.getBody()),
                function,
                Mistake.INCOMPLETE,
                "'" + function.getName() + "' can reach its end without a 'return'");
    }

    private boolean canFinish(Body body) {
        return body.getStatements().stream().allMatch(this::canFinish);
    }

    private boolean canFinish(Statement statement) {
        if (statement instanceof If choice) {
            return canFinish(choice.getThen())
                    || (choice.getNext() != null
                            ? canFinish(choice.getNext())
                            : choice.getOtherwise() == null || canFinish(choice.getOtherwise()));
        }
        if (statement instanceof When when) {
            return when.getCases().stream().anyMatch(each -> canFinish(each.getBody()))
                    || (when.getOtherwise() == null ? !coversEveryValue(when) : canFinish(when.getOtherwise()));
        }
        if (statement instanceof While loop) {
            return types().number(loop.getCondition()).orElse(0L) == 0
                    || EcoreUtil2.getAllContentsOfType(loop, Break.class).stream()
                            .anyMatch(exit -> Syntax.enclosingLoop(exit).orElseThrow() == loop);
        }
        return !(statement instanceof Return);
    }

    private boolean coversEveryValue(When when) {
        return types().of(when.getSubject()).resolved() instanceof EnumType type
                && labelsOf(when).stream()
                                .mapToInt(label -> valuesOf(label).cardinality())
                                .sum()
                        >= type.literals().size();
    }

    private static List<CaseLabel> labelsOf(When when) {
        return when.getCases().stream()
                .flatMap(each -> each.getLabels().stream())
                .toList();
    }

    /** Counted from the lowest int. */
    private BitSet valuesOf(CaseLabel label) {
        var values = new BitSet();
        Optional<Long> first = types().number(label.getFirst());
        Optional<Long> last = label.getLast() == null ? first : types().number(label.getLast());
        if (first.isPresent() && last.isPresent()) {
            long from = Math.max(first.get(), Primitive.INT.min()) - Primitive.INT.min();
            long to = Math.min(last.get(), Primitive.WORD.max()) - Primitive.INT.min();
            if (from <= to) {
                values.set((int) from, (int) to + 1);
            }
        }
        return values;
    }
}
