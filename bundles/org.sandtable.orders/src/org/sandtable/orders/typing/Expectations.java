package org.sandtable.orders.typing;

import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.sandtable.orders.syntax.Argument;
import org.sandtable.orders.syntax.ArrayLiteral;
import org.sandtable.orders.syntax.Assignment;
import org.sandtable.orders.syntax.CaseLabel;
import org.sandtable.orders.syntax.Choice;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.If;
import org.sandtable.orders.syntax.Index;
import org.sandtable.orders.syntax.Logical;
import org.sandtable.orders.syntax.Not;
import org.sandtable.orders.syntax.Return;
import org.sandtable.orders.syntax.Variable;
import org.sandtable.orders.syntax.When;
import org.sandtable.orders.syntax.While;
import org.sandtable.orders.syntax.util.SyntaxSwitch;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;

/** For each kind of node, the type that it wants of an expression inside it. */
final class Expectations extends SyntaxSwitch<Function<Expression, Optional<Type>>> {
    private static final Optional<Type> BOOL = Optional.of(Primitive.BOOL);

    private final Types types;

    Expectations(Types types) {
        this.types = types;
    }

    @Override
    public Function<Expression, Optional<Type>> defaultCase(EObject parent) {
        return child -> Optional.empty();
    }

    @Override
    public Function<Expression, Optional<Type>> caseVariable(Variable variable) {
        return child -> Optional.ofNullable(variable.getType()).map(types::of);
    }

    @Override
    public Function<Expression, Optional<Type>> caseAssignment(Assignment assignment) {
        return child ->
                child == assignment.getValue() && assignment.getOperator().equals("=")
                        ? Optional.of(types.of(assignment.getTarget()))
                        : Optional.empty();
    }

    @Override
    public Function<Expression, Optional<Type>> caseIf(If statement) {
        return child -> BOOL;
    }

    @Override
    public Function<Expression, Optional<Type>> caseWhile(While loop) {
        return child -> BOOL;
    }

    @Override
    public Function<Expression, Optional<Type>> caseLogical(Logical logical) {
        return child -> BOOL;
    }

    @Override
    public Function<Expression, Optional<Type>> caseNot(Not not) {
        return child -> BOOL;
    }

    @Override
    public Function<Expression, Optional<Type>> caseChoice(Choice choice) {
        return child -> child == choice.getCondition() ? BOOL : types.expected(choice);
    }

    @Override
    public Function<Expression, Optional<Type>> caseReturn(Return statement) {
        var function = EcoreUtil2.getContainerOfType(statement, FunctionDeclaration.class);
        return child -> Optional.ofNullable(function.getResult()).map(types::of);
    }

    @Override
    public Function<Expression, Optional<Type>> caseCaseLabel(CaseLabel label) {
        return child -> Optional.of(
                types.of(EcoreUtil2.getContainerOfType(label, When.class).getSubject()));
    }

    @Override
    public Function<Expression, Optional<Type>> caseArrayLiteral(ArrayLiteral literal) {
        return child -> Optional.of(Places.elementOf(types.of(literal)).orElse(Unstored.UNKNOWN));
    }

    @Override
    public Function<Expression, Optional<Type>> caseIndex(Index index) {
        return child ->
                child == index.getIndex() && types.of(index.getReceiver()).resolved() instanceof ArrayType array
                        ? array.index().map(each -> each)
                        : Optional.empty();
    }

    @Override
    public Function<Expression, Optional<Type>> caseArgument(Argument argument) {
        return child -> Invocations.parameterOf(argument, types).map(types::declared);
    }
}
