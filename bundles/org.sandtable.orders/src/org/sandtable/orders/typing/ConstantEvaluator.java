package org.sandtable.orders.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Argument;
import org.sandtable.orders.syntax.Arithmetic;
import org.sandtable.orders.syntax.ArrayLiteral;
import org.sandtable.orders.syntax.Binding;
import org.sandtable.orders.syntax.BoolLiteral;
import org.sandtable.orders.syntax.Call;
import org.sandtable.orders.syntax.Choice;
import org.sandtable.orders.syntax.Comparison;
import org.sandtable.orders.syntax.Conversion;
import org.sandtable.orders.syntax.EnumDeclaration;
import org.sandtable.orders.syntax.EnumLiteral;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.Field;
import org.sandtable.orders.syntax.Index;
import org.sandtable.orders.syntax.Length;
import org.sandtable.orders.syntax.Logical;
import org.sandtable.orders.syntax.MemberUse;
import org.sandtable.orders.syntax.NameUse;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Not;
import org.sandtable.orders.syntax.NumberLiteral;
import org.sandtable.orders.syntax.RecordDeclaration;
import org.sandtable.orders.syntax.Signed;
import org.sandtable.orders.syntax.TextLiteral;
import org.sandtable.orders.syntax.TypeDeclaration;
import org.sandtable.orders.syntax.Variable;
import org.sandtable.orders.syntax.util.SyntaxSwitch;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.RecordType;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;
import org.sandtable.orders.types.Value;

/** Works out the expressions whose values are known when compiling. */
final class ConstantEvaluator extends SyntaxSwitch<Optional<Value>> {
    private static final Pattern NUMBER =
            Pattern.compile("(?<decimal>\\d{1,9})|0[xX](?<hex>\\p{XDigit}{1,7})|0[bB](?<binary>[01]{1,30})");

    private final Types types;

    ConstantEvaluator(Types types) {
        this.types = types;
    }

    static Optional<Long> parse(String spelling) {
        if (spelling.startsWith("'")) {
            return Optional.of((long) spelling.charAt(spelling.length() - 2)).filter(character -> character < 0x80);
        }
        Matcher number = NUMBER.matcher(spelling.replace("_", ""));
        if (!number.matches()) {
            return Optional.empty();
        }
        return Optional.ofNullable(number.group("decimal"))
                .map(Long::valueOf)
                .or(() -> Optional.ofNullable(number.group("hex")).map(digits -> Long.valueOf(digits, 16)))
                .or(() -> Optional.of(Long.valueOf(number.group("binary"), 2)));
    }

    @Override
    public Optional<Value> defaultCase(EObject other) {
        return Optional.empty();
    }

    @Override
    public Optional<Value> caseNumberLiteral(NumberLiteral literal) {
        return parse(literal.getSpelling()).map(Value.Scalar::new);
    }

    @Override
    public Optional<Value> caseBoolLiteral(BoolLiteral literal) {
        return truth(literal.isValue());
    }

    @Override
    public Optional<Value> caseTextLiteral(TextLiteral literal) {
        return Optional.of(new Value.Text(literal.getValue()));
    }

    @Override
    public Optional<Value> caseArrayLiteral(ArrayLiteral literal) {
        if (literal.getElements().isEmpty()) {
            return Optional.of(Value.zero(types.of(literal)));
        }
        Type element = Places.elementOf(types.of(literal)).orElseThrow();
        List<Value> parts = literal.getElements().stream()
                .flatMap(each -> storedAs(element, each).stream())
                .toList();
        return parts.size() == literal.getElements().size() ? Optional.of(new Value.Parts(parts)) : Optional.empty();
    }

    @Override
    public Optional<Value> caseNameUse(NameUse name) {
        return valueOf(name.getTarget());
    }

    @Override
    public Optional<Value> caseMemberUse(MemberUse member) {
        if (member.getTarget() instanceof Field field) {
            int place = ((RecordDeclaration) field.eContainer()).getFields().indexOf(field);
            return types.constant(member.getReceiver()).flatMap(whole -> part(whole, place));
        }
        return valueOf(member.getTarget());
    }

    private Optional<Value> valueOf(Named named) {
        if (named instanceof EnumLiteral literal) {
            return scalar(((EnumDeclaration) literal.eContainer()).getLiterals().indexOf(literal));
        }
        return named instanceof Variable variable
                        && variable.getBinding() == Binding.CONSTANT
                        && variable.getValue() != null
                ? storedAs(types.declared(variable), variable.getValue())
                : Optional.empty();
    }

    @Override
    public Optional<Value> caseIndex(Index index) {
        return types.number(index.getIndex())
                .flatMap(place -> types.constant(index.getReceiver()).flatMap(whole -> part(whole, place)));
    }

    private static Optional<Value> part(Value whole, long place) {
        if (whole instanceof Value.Text text
                && place >= 0
                && place < text.text().length()) {
            return scalar(text.text().charAt((int) place));
        }
        return whole instanceof Value.Parts all
                        && place >= 0
                        && place < all.parts().size()
                ? Optional.of(all.parts().get((int) place))
                : Optional.empty();
    }

    @Override
    public Optional<Value> caseLength(Length length) {
        if (types.of(length.getReceiver()).resolved() instanceof ArrayType array) {
            return scalar(array.length());
        }
        return ExpressionTyper.enumNamedBy(length.getReceiver(), types)
                .flatMap(each -> scalar(each.literals().size()))
                .or(() -> types.constant(length.getReceiver())
                        .flatMap(value -> value instanceof Value.Text text
                                ? scalar(text.text().length())
                                : Optional.empty()));
    }

    @Override
    public Optional<Value> caseCall(Call call) {
        if (Syntax.target(call.getCallee(), TypeDeclaration.class).isEmpty()) {
            return Optional.empty();
        }
        List<Argument> arguments = call.getArguments().getList();
        if (!(types.of(call).resolved() instanceof RecordType record)) {
            return arguments.size() == 1 ? converted(call, arguments.get(0).getValue()) : Optional.empty();
        }
        var parts = new ArrayList<>(((Value.Parts) Value.zero(record)).parts());
        for (Argument argument : arguments) {
            Optional<Named> field = Invocations.parameterOf(argument, types);
            Optional<Value> value = field.flatMap(found -> storedAs(types.declared(found), argument.getValue()));
            if (value.isEmpty()) {
                return value;
            }
            parts.set(((RecordDeclaration) field.get().eContainer()).getFields().indexOf(field.get()), value.get());
        }
        return Optional.of(new Value.Parts(parts));
    }

    @Override
    public Optional<Value> caseConversion(Conversion conversion) {
        return converted(conversion, conversion.getOperand());
    }

    private Optional<Value> converted(Expression conversion, Expression operand) {
        Type type = types.of(conversion);
        return types.number(operand)
                .filter(number -> Numbers.isDiscrete(type))
                .flatMap(number -> type.resolved() == Primitive.BOOL ? truth(number != 0) : scalar(wrap(type, number)));
    }

    @Override
    public Optional<Value> caseChoice(Choice choice) {
        return types.number(choice.getCondition())
                .flatMap(truth -> storedAs(types.of(choice), truth != 0 ? choice.getThen() : choice.getOtherwise()));
    }

    @Override
    public Optional<Value> caseNot(Not not) {
        return types.number(not.getOperand()).flatMap(operand -> truth(operand == 0));
    }

    @Override
    public Optional<Value> caseLogical(Logical logical) {
        boolean decisive = logical.getOperator().equals("or");
        return types.number(logical.getLeft())
                .flatMap(left -> left != 0 == decisive ? truth(decisive) : types.constant(logical.getRight()));
    }

    @Override
    public Optional<Value> caseComparison(Comparison comparison) {
        Primitive domain = types.numbers().domain(comparison.getLeft(), comparison.getRight());
        return types.number(comparison.getLeft())
                .flatMap(left -> types.number(comparison.getRight())
                        .map(right -> Integer.compare(domain.wrap(left), domain.wrap(right))))
                .flatMap(order -> truth(
                        switch (comparison.getOperator()) {
                            case "==" -> order == 0;
                            case "!=" -> order != 0;
                            case "<" -> order < 0;
                            case "<=" -> order <= 0;
                            case ">" -> order > 0;
                            default -> order >= 0;
                        }));
    }

    @Override
    public Optional<Value> caseSigned(Signed signed) {
        return types.number(signed.getOperand())
                .flatMap(operand -> scalar(wrap(types.of(signed), signed.isNegated() ? -operand : ~operand)));
    }

    @Override
    public Optional<Value> caseArithmetic(Arithmetic arithmetic) {
        Optional<Long> left = types.number(arithmetic.getLeft());
        Optional<Long> right = types.number(arithmetic.getRight());
        if (left.isEmpty() || right.isEmpty()) {
            return Optional.empty();
        }
        Type type = types.of(arithmetic);
        String operator = arithmetic.getOperator();
        long a = wrap(type, left.get());
        long b = wrap(type, right.get());
        long count = type == Unstored.NUMBER ? Math.min(b & 0xFFFF, 31) : b & 15;
        long result =
                switch (operator) {
                    case "+" -> a + b;
                    case "-" -> a - b;
                    case "*" -> a * b;
                    case "/" -> b == 0 ? 0 : a / b;
                    case "%" -> b == 0 ? a : a % b;
                    case "&" -> a & b;
                    case "|" -> a | b;
                    case "^" -> a ^ b;
                    case "<<" -> a << count;
                    default -> a >> count;
                };
        if (type == Unstored.NUMBER && result != (int) result) {
            types.complain(arithmetic, Mistake.OUT_OF_RANGE, "This number is far too large");
            return scalar(0);
        }
        return scalar(wrap(type, result));
    }

    /** Empty if the value does not suit the type, which the validator reports. */
    private Optional<Value> storedAs(Type type, Expression expression) {
        return types.constant(expression)
                .filter(value -> Numbers.isSame(types.of(expression), type)
                        || Numbers.isNumeric(type) && Numbers.isNumeric(types.of(expression)))
                .map(value ->
                        value instanceof Value.Scalar scalar ? new Value.Scalar(wrap(type, scalar.number())) : value);
    }

    private static long wrap(Type type, long number) {
        if (type == Unstored.NUMBER) {
            return number;
        }
        return (Numbers.stored(type).resolved() instanceof Primitive primitive ? primitive : Primitive.BYTE)
                .wrap(number);
    }

    private static Optional<Value> truth(boolean holds) {
        return scalar(holds ? 1 : 0);
    }

    private static Optional<Value> scalar(long number) {
        return Optional.of(new Value.Scalar(number));
    }
}
