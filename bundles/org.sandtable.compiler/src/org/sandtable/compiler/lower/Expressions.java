package org.sandtable.compiler.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.eclipse.xtext.EcoreUtil2;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.ir.Width;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.AddressOf;
import org.sandtable.orders.syntax.Argument;
import org.sandtable.orders.syntax.Arithmetic;
import org.sandtable.orders.syntax.Call;
import org.sandtable.orders.syntax.Choice;
import org.sandtable.orders.syntax.Comparison;
import org.sandtable.orders.syntax.Conversion;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Length;
import org.sandtable.orders.syntax.Logical;
import org.sandtable.orders.syntax.Not;
import org.sandtable.orders.syntax.Parameter;
import org.sandtable.orders.syntax.Signed;
import org.sandtable.orders.syntax.util.SyntaxSwitch;
import org.sandtable.orders.types.OpenArray;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;
import org.sandtable.orders.typing.Invocations;
import org.sandtable.orders.typing.Types;

/**
 * Translates an expression into a tree, after adding the instructions that must come first: calls, branches and checks.
 * An array or a record becomes its address.
 */
final class Expressions extends SyntaxSwitch<Expr> {
    private final Context context;
    private final Types types;
    private final Frame frame;
    private final Blocks code;
    private final Accesses accesses;

    Expressions(Context context) {
        this.context = context;
        types = context.types();
        frame = context.frame();
        code = context.code();
        accesses = new Accesses(context, this);
    }

    Accesses accesses() {
        return accesses;
    }

    Expr value(Expression expression) {
        return types.constant(expression)
                .filter(constant -> !(constant instanceof Value.Parts))
                .map(this::constant)
                .orElseGet(() -> doSwitch(expression));
    }

    Expr constant(Value scalar) {
        return scalar instanceof Value.Text text
                ? new Expr.Address(context.program().globals().text(text.text()), 0)
                : new Expr.Const((int) ((Value.Scalar) scalar).number());
    }

    /** From left to right: what a later call could change is read before it. */
    List<Expr> values(List<Expression> expressions) {
        return inOrder(expressions, this::value);
    }

    private List<Expr> inOrder(List<Expression> expressions, java.util.function.Function<Expression, Expr> translate) {
        int lastCall = IntStream.range(0, expressions.size())
                .filter(i -> calls(expressions.get(i)))
                .max()
                .orElse(-1);
        var trees = new ArrayList<Expr>();
        for (Expression expression : expressions) {
            Expr tree = translate.apply(expression);
            trees.add(trees.size() < lastCall ? frame.keepFromStores(tree) : tree);
        }
        return trees;
    }

    /** The tree, safe from any call in what is evaluated next. */
    Expr before(Expression next, Expr tree) {
        return calls(next) ? frame.keepFromStores(tree) : tree;
    }

    private static boolean calls(Expression expression) {
        return EcoreUtil2.eAllOfType(expression, Call.class).stream()
                .anyMatch(call -> Syntax.target(call.getCallee(), FunctionDeclaration.class)
                        .isPresent());
    }

    /** Ends the block with a jump to one label or the other. */
    void branch(Expression condition, int ifTrue, int ifFalse) {
        boolean varies = types.constant(condition).isEmpty();
        if (varies && condition instanceof Not not) {
            branch(not.getOperand(), ifFalse, ifTrue);
        } else if (varies && condition instanceof Logical logical) {
            int undecided = code.newLabel();
            boolean both = logical.getOperator().equals("and");
            branch(logical.getLeft(), both ? undecided : ifTrue, both ? ifFalse : undecided);
            code.start(undecided);
            branch(logical.getRight(), ifTrue, ifFalse);
        } else if (varies && condition instanceof Comparison comparison) {
            List<Expr> sides = values(List.of(comparison.getLeft(), comparison.getRight()));
            Primitive domain = types.numbers().domain(comparison.getLeft(), comparison.getRight());
            code.branch(Relation.of(comparison.getOperator(), domain), sides.get(0), sides.get(1), ifTrue, ifFalse);
        } else {
            code.branch(Relation.NOT_EQUAL, value(condition), Trees.ZERO, ifTrue, ifFalse);
        }
    }

    /** @param operator without the {@code =} of a compound assignment */
    Expr operate(String operator, Expression left, Expr leftTree, Expression right, Expr rightTree) {
        boolean shifts = operator.equals("<<") || operator.equals(">>");
        Primitive domain =
                shifts ? types.numbers().domain(left) : types.numbers().domain(left, right);
        if ((operator.equals("/") || operator.equals("%"))
                && types.number(right).orElse(0L) == 0) {
            var divisor = new Mark.Operand("divisor", domain, rightTree);
            code.add(new Mark(Mark.Kind.DIVISOR, context.program().positionOf(right), "", List.of(divisor)));
        }
        return new Expr.Binary(Op.of(operator, domain), leftTree, rightTree);
    }

    @Override
    public Expr caseExpression(Expression place) {
        return accesses.place(place).read();
    }

    @Override
    public Expr caseArithmetic(Arithmetic arithmetic) {
        List<Expr> sides = values(List.of(arithmetic.getLeft(), arithmetic.getRight()));
        return operate(
                arithmetic.getOperator(), arithmetic.getLeft(), sides.get(0), arithmetic.getRight(), sides.get(1));
    }

    @Override
    public Expr caseSigned(Signed signed) {
        Expr operand = value(signed.getOperand());
        return signed.isNegated()
                ? new Expr.Binary(Op.SUBTRACT, Trees.ZERO, operand)
                : new Expr.Binary(Op.XOR, operand, new Expr.Const(-1));
    }

    @Override
    public Expr caseNot(Not not) {
        return truthOf(not);
    }

    @Override
    public Expr caseLogical(Logical logical) {
        return truthOf(logical);
    }

    @Override
    public Expr caseComparison(Comparison comparison) {
        return truthOf(comparison);
    }

    private Expr truthOf(Expression condition) {
        return choose(Width.BYTE, condition, () -> new Expr.Const(1), () -> Trees.ZERO);
    }

    @Override
    public Expr caseChoice(Choice choice) {
        return choose(
                Width.of(types.of(choice)),
                choice.getCondition(),
                () -> value(choice.getThen()),
                () -> value(choice.getOtherwise()));
    }

    private Expr choose(Width width, Expression condition, Supplier<Expr> then, Supplier<Expr> otherwise) {
        Local result = frame.temporary(width);
        int ifTrue = code.newLabel();
        int ifFalse = code.newLabel();
        int end = code.newLabel();
        branch(condition, ifTrue, ifFalse);
        code.start(ifTrue);
        code.add(new Instruction.Assign(result, then.get()));
        code.jump(end);
        code.start(ifFalse);
        code.add(new Instruction.Assign(result, otherwise.get()));
        code.start(end);
        return new Expr.Read(result);
    }

    @Override
    public Expr caseConversion(Conversion conversion) {
        return convert(conversion.getOperand(), types.of(conversion));
    }

    private Expr convert(Expression operand, Type type) {
        return type.resolved() == Primitive.BOOL ? truthOf(operand) : Trees.cutTo(Width.of(type), value(operand));
    }

    @Override
    public Expr caseLength(Length length) {
        return accesses.elementsOf(length.getReceiver()).count();
    }

    @Override
    public Expr caseAddressOf(AddressOf address) {
        return types.of(address.getPlace()) instanceof OpenArray
                ? accesses.elementsOf(address.getPlace()).first()
                : accesses.inMemory(address.getPlace()).address();
    }

    @Override
    public Expr caseCall(Call call) {
        Type type = types.of(call);
        if (Syntax.target(call.getCallee(), FunctionDeclaration.class).isPresent()) {
            Local result = frame.temporary(Width.of(type));
            call(call, Optional.of(result));
            return new Expr.Read(result);
        }
        return type.isAggregate()
                ? caseExpression(call)
                : convert(Invocations.values(call.getArguments()).get(0), type);
    }

    void call(Call call, Optional<Local> result) {
        List<Expr> arguments = inOrder(Invocations.values(call.getArguments()), argument -> {
            var parameter = (Parameter) Invocations.parameterOf((Argument) argument.eContainer(), types)
                    .orElseThrow();
            return parameter.isRef() ? accesses.inMemory(argument).address() : value(argument);
        });
        var callee = Syntax.target(call.getCallee(), FunctionDeclaration.class).orElseThrow();
        code.add(new Instruction.Call(result, context.program().instance(callee, context.owner()), arguments));
    }
}
