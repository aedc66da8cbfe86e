package org.sandtable.compiler.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.ir.Width;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Assignment;
import org.sandtable.orders.syntax.Binding;
import org.sandtable.orders.syntax.Body;
import org.sandtable.orders.syntax.Break;
import org.sandtable.orders.syntax.Call;
import org.sandtable.orders.syntax.Case;
import org.sandtable.orders.syntax.CaseLabel;
import org.sandtable.orders.syntax.Continue;
import org.sandtable.orders.syntax.Emit;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.For;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.If;
import org.sandtable.orders.syntax.Parameter;
import org.sandtable.orders.syntax.Remark;
import org.sandtable.orders.syntax.RemarkKind;
import org.sandtable.orders.syntax.Return;
import org.sandtable.orders.syntax.Seat;
import org.sandtable.orders.syntax.Statement;
import org.sandtable.orders.syntax.Variable;
import org.sandtable.orders.syntax.When;
import org.sandtable.orders.syntax.While;
import org.sandtable.orders.syntax.util.SyntaxSwitch;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;
import org.sandtable.orders.typing.Invocations;
import org.sandtable.orders.typing.Numbers;
import org.sandtable.orders.typing.Types;

/** Translates a function's statements. Each case answers true, which is how an EMF switch learns that it is done. */
final class Statements extends SyntaxSwitch<Boolean> {
    private final Context context;
    private final Types types;
    private final Frame frame;
    private final Blocks code;
    private final Expressions expressions;
    private final Accesses accesses;
    private final Map<EObject, Loop.Exits> openLoops;

    private Statements(Context context, Map<EObject, Loop.Exits> openLoops) {
        this.context = context;
        this.openLoops = openLoops;
        types = context.types();
        frame = context.frame();
        code = context.code();
        expressions = new Expressions(context);
        accesses = expressions.accesses();
    }

    static Function lower(String name, FunctionDeclaration function, Owner owner, Lowering program) {
        var code = new Blocks();
        var frame = new Frame(name, function, program.types(), code);
        List<Local> parameters =
                function.getParameters().stream().map(frame::receive).toList();
        new Statements(new Context(program, owner, frame, code), new HashMap<>()).run(function.getBody());
        Optional<Width> result = Frame.resultOf(function, program.types());
        // With a result, only a 'when' on a value that its enum lacks gets this far.
        code.end(new Exit.Return(result.map(width -> Trees.ZERO)));
        return new Function(name, program.positionOf(function), parameters, result, code.finished())
                .withoutUnreachable();
    }

    private void run(Body body) {
        for (Statement statement : body.getStatements()) {
            boolean isConstant = statement instanceof Variable variable && variable.getBinding() == Binding.CONSTANT;
            if (!isConstant) {
                // A 'while' is marked where it tests.
                if (!(statement instanceof While)) {
                    frame.markStatement(context.program().positionOf(statement));
                }
                doSwitch(statement);
            }
        }
        body.getStatements().forEach(frame::unbind);
    }

    @Override
    public Boolean caseVariable(Variable variable) {
        Expression value = variable.getValue();
        Place place = variable.getBinding() == Binding.REF ? accesses.place(value) : frame.allocate(variable);
        if (variable.getBinding() == Binding.REF) {
            if (place instanceof Place.InMemory memory) {
                place = new Place.InMemory(frame.keep(memory.address()), memory.type());
            }
        } else if (value == null) {
            accesses.clear(place, types.declared(variable));
        } else {
            accesses.store(place, value);
        }
        frame.bind(variable, place);
        return true;
    }

    @Override
    public Boolean caseAssignment(Assignment assignment) {
        Expression value = assignment.getValue();
        Place target = accesses.before(value, accesses.place(assignment.getTarget()));
        String operator = assignment.getOperator().replaceFirst("=$", "");
        if (operator.isEmpty()) {
            accesses.store(target, value);
        } else {
            Expr old = expressions.before(value, target.read());
            Expr operand = expressions.value(value);
            code.add(target.write(expressions.operate(operator, assignment.getTarget(), old, value, operand)));
        }
        return true;
    }

    @Override
    public Boolean caseCall(Call call) {
        expressions.call(call, Optional.empty());
        return true;
    }

    @Override
    public Boolean caseIf(If choice) {
        int then = code.newLabel();
        int otherwise = code.newLabel();
        int end = code.newLabel();
        expressions.branch(choice.getCondition(), then, otherwise);
        code.start(then);
        run(choice.getThen());
        code.jump(end);
        code.start(otherwise);
        if (choice.getNext() != null) {
            frame.markStatement(context.program().positionOf(choice.getNext()));
            caseIf(choice.getNext());
        } else if (choice.getOtherwise() != null) {
            run(choice.getOtherwise());
        }
        code.start(end);
        return true;
    }

    @Override
    public Boolean caseWhen(When when) {
        Expr subject = frame.keep(expressions.value(when.getSubject()));
        Primitive domain = types.numbers().domain(when.getSubject());
        int end = code.newLabel();
        for (Case each : when.getCases()) {
            int body = code.newLabel();
            int next = code.newLabel();
            each.getLabels().forEach(label -> jumpIfMatches(subject, domain, label, body));
            code.jump(next);
            code.start(body);
            run(each.getBody());
            code.jump(end);
            code.start(next);
        }
        if (when.getOtherwise() != null) {
            run(when.getOtherwise());
        }
        code.start(end);
        return true;
    }

    private void jumpIfMatches(Expr subject, Primitive domain, CaseLabel label, int body) {
        Expr first = expressions.value(label.getFirst());
        if (label.getLast() == null) {
            code.require(Relation.NOT_EQUAL, subject, first, body);
            return;
        }
        int outside = code.newLabel();
        code.require(Relation.of(">=", domain), subject, first, outside);
        code.branch(Relation.of("<=", domain), subject, expressions.value(label.getLast()), body, outside);
        code.start(outside);
    }

    @Override
    public Boolean caseWhile(While loop) {
        loopOver(loop, loop.getBody()).repeat(loop);
        return true;
    }

    @Override
    public Boolean caseFor(For loop) {
        loopOver(loop, loop.getBody()).count(loop);
        return true;
    }

    private Loop loopOver(Statement loop, Body body) {
        var exits = new Loop.Exits(code.newLabel(), code.newLabel());
        openLoops.put(loop, exits);
        return new Loop(context, expressions, exits, () -> run(body));
    }

    @Override
    public Boolean caseBreak(Break jump) {
        code.jump(openLoops.get(Syntax.enclosingLoop(jump).orElseThrow()).end());
        return true;
    }

    @Override
    public Boolean caseContinue(Continue jump) {
        code.jump(openLoops.get(Syntax.enclosingLoop(jump).orElseThrow()).next());
        return true;
    }

    @Override
    public Boolean caseReturn(Return statement) {
        code.end(new Exit.Return(Optional.ofNullable(statement.getValue()).map(expressions::value)));
        return true;
    }

    /** Addresses are fixed, so the block is translated once for each seat that has an opponent. */
    @Override
    public Boolean caseSeat(Seat block) {
        Expr side = frame.keep(expressions.value(block.getSide()));
        int end = code.newLabel();
        for (Owner seat : Owner.SEATS) {
            if (context.program().isTaken(seat)) {
                int next = code.newLabel();
                code.require(Relation.EQUAL, side, new Expr.Const(Owner.SEATS.indexOf(seat)), next);
                new Statements(context.as(seat), openLoops).run(block.getBody());
                code.jump(end);
                code.start(next);
            }
        }
        code.start(end);
        return true;
    }

    @Override
    public Boolean caseEmit(Emit emit) {
        List<Expr> values = expressions.values(Invocations.values(emit.getArguments()));
        var operands = new ArrayList<Mark.Operand>();
        for (Parameter parameter : emit.getEvent().getParameters()) {
            Type type = types.declared(parameter);
            operands.add(new Mark.Operand(
                    parameter.getName(), type, Trees.cutTo(Width.of(type), values.get(operands.size()))));
        }
        code.add(new Mark(
                emit.getEvent().isPrivate() ? Mark.Kind.CUE : Mark.Kind.EVENT,
                context.program().positionOf(emit),
                emit.getEvent().getName(),
                operands));
        return true;
    }

    /** A constant reason is the mark's label, and so takes no room on the disk. */
    @Override
    public Boolean caseRemark(Remark remark) {
        boolean considers = remark.getKind() == RemarkKind.CONSIDER;
        List<String> names =
                considers ? List.of("from", "to", "score", "reason") : List.of("square", "value", "reason");
        List<Expression> arguments = Invocations.values(remark.getArguments());
        Optional<String> label =
                types.constant(arguments.get(names.size() - 1)).map(text -> ((Value.Text) text).text());
        List<Expression> varying = arguments.subList(0, names.size() - (label.isPresent() ? 1 : 0));
        var operands = new ArrayList<Mark.Operand>();
        for (Expr value : expressions.values(varying)) {
            int i = operands.size();
            operands.add(new Mark.Operand(names.get(i), Numbers.stored(types.of(varying.get(i))), value));
        }
        Mark.Kind kind = considers ? Mark.Kind.CONSIDER : Mark.Kind.BELIEVE;
        code.add(new Mark(kind, context.program().positionOf(remark), label.orElse(""), operands));
        return true;
    }
}
