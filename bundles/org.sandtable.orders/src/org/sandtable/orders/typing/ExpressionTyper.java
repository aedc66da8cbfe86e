package org.sandtable.orders.typing;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.AddressOf;
import org.sandtable.orders.syntax.Arithmetic;
import org.sandtable.orders.syntax.ArrayLiteral;
import org.sandtable.orders.syntax.BoolLiteral;
import org.sandtable.orders.syntax.Call;
import org.sandtable.orders.syntax.Choice;
import org.sandtable.orders.syntax.Comparison;
import org.sandtable.orders.syntax.Conversion;
import org.sandtable.orders.syntax.Dimension;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.For;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Index;
import org.sandtable.orders.syntax.Length;
import org.sandtable.orders.syntax.Logical;
import org.sandtable.orders.syntax.MemberUse;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.NameUse;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Not;
import org.sandtable.orders.syntax.NumberLiteral;
import org.sandtable.orders.syntax.Signature;
import org.sandtable.orders.syntax.Signed;
import org.sandtable.orders.syntax.TextLiteral;
import org.sandtable.orders.syntax.TypeDeclaration;
import org.sandtable.orders.syntax.util.SyntaxSwitch;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.OpenArray;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;

/** An expression's type, from its parts. Whether that suits its place is the validator's question. */
final class ExpressionTyper extends SyntaxSwitch<Type> {
    private static final Set<String> BIT_OPERATORS = Set.of("&", "|", "^");

    private final Types types;

    ExpressionTyper(Types types) {
        this.types = types;
    }

    /** The enum, if the expression is the name of one. */
    static Optional<EnumType> enumNamedBy(Expression expression, Types types) {
        return Syntax.target(expression, TypeDeclaration.class)
                .map(declaration -> types.declared(declaration).resolved())
                .filter(EnumType.class::isInstance)
                .map(EnumType.class::cast);
    }

    @Override
    public Type caseNumberLiteral(NumberLiteral literal) {
        return ConstantEvaluator.parse(literal.getSpelling()).isPresent()
                ? Unstored.NUMBER
                : types.complain(literal, Mistake.OUT_OF_RANGE, "Write a number as 42, 0x2A, 0b101010 or '*'");
    }

    @Override
    public Type caseBoolLiteral(BoolLiteral literal) {
        return Primitive.BOOL;
    }

    @Override
    public Type caseTextLiteral(TextLiteral literal) {
        String text = literal.getValue();
        return text.length() <= 0xFF && text.chars().allMatch(character -> character < 0x80)
                ? Primitive.STRING
                : types.complain(
                        literal, Mistake.OUT_OF_RANGE, "A string has at most 255 characters, all of them ASCII");
    }

    @Override
    public Type caseArrayLiteral(ArrayLiteral literal) {
        Optional<Type> expected = types.expected(literal);
        if (expected.isPresent() && expected.get() == Unstored.UNKNOWN) {
            return Unstored.UNKNOWN;
        }
        if (expected.isEmpty() || !(expected.get().resolved() instanceof ArrayType array)) {
            return types.complain(
                    literal,
                    Mistake.WRONG_TYPE,
                    expected.map(type -> "Expected " + Types.describe(type) + ", but this is a list")
                            .orElse("A list needs a type, as in 'const STEPS: int[2] = [-1, 1]'"));
        }
        int count = literal.getElements().size();
        return count == 0 || count == array.length()
                ? expected.get()
                : types.complain(
                        literal, Mistake.WRONG_ARGUMENTS, "Expected " + array.length() + " values, but found " + count);
    }

    @Override
    public Type caseNameUse(NameUse name) {
        return use(name);
    }

    @Override
    public Type caseMemberUse(MemberUse member) {
        // The receiver comes first: in a circle, the linker is still busy with the member.
        return types.of(member.getReceiver()) == Unstored.UNKNOWN ? Unstored.UNKNOWN : use(member);
    }

    private Type use(Expression use) {
        Optional<Named> target = Syntax.target(use);
        if (target.isEmpty()) {
            return Unstored.UNKNOWN;
        }
        Named named = target.get();
        if (!(named instanceof TypeDeclaration || named instanceof Signature || named instanceof Module)) {
            return types.declared(named);
        }
        EObject parent = use.eContainer();
        boolean enumInPlace = enumNamedBy(use, types).isPresent()
                && (parent instanceof Length
                        || parent instanceof Dimension
                        || parent instanceof For loop && loop.getTo() == null);
        return parent instanceof MemberUse || parent instanceof Call || enumInPlace
                ? Unstored.NOTHING
                : types.complain(use, Mistake.WRONG_TYPE, "'" + named.getName() + "' is a type, not a value");
    }

    @Override
    public Type caseLength(Length length) {
        Type type = types.of(length.getReceiver()).resolved();
        if (type instanceof ArrayType
                || enumNamedBy(length.getReceiver(), types).isPresent()) {
            return Unstored.NUMBER;
        }
        if (type instanceof OpenArray) {
            return Primitive.INT;
        }
        return type == Primitive.STRING ? Primitive.BYTE : refuse(length, type, "has no length");
    }

    @Override
    public Type caseIndex(Index index) {
        Type whole = types.of(index.getReceiver());
        return Places.elementOf(whole).orElseGet(() -> refuse(index, whole, "cannot be indexed"));
    }

    @Override
    public Type caseCall(Call call) {
        if (types.of(call.getCallee()) == Unstored.UNKNOWN) {
            return Unstored.UNKNOWN;
        }
        return Syntax.target(call.getCallee())
                .filter(callee -> callee instanceof FunctionDeclaration || callee instanceof TypeDeclaration)
                .map(types::declared)
                .orElseGet(() -> types.complain(call, Mistake.WRONG_TYPE, "Only a function or a type can be called"));
    }

    @Override
    public Type caseConversion(Conversion conversion) {
        return DeclarationTyper.primitive(conversion.getPrimitive());
    }

    @Override
    public Type caseAddressOf(AddressOf address) {
        return Primitive.WORD;
    }

    @Override
    public Type caseLogical(Logical logical) {
        return Primitive.BOOL;
    }

    @Override
    public Type caseNot(Not not) {
        return Primitive.BOOL;
    }

    @Override
    public Type caseComparison(Comparison comparison) {
        Type left = types.of(comparison.getLeft());
        Type right = types.of(comparison.getRight());
        if (Numbers.isNumeric(left) && Numbers.isNumeric(right)) {
            return unlessClashing(comparison, comparison.getLeft(), comparison.getRight(), false, Primitive.BOOL);
        }
        if (left == Unstored.UNKNOWN || right == Unstored.UNKNOWN) {
            return Unstored.UNKNOWN;
        }
        if (!Numbers.isSame(left, right)) {
            return refuse(comparison, left, "cannot be compared with " + Types.describe(right));
        }
        return Numbers.isDiscrete(left) ? Primitive.BOOL : refuse(comparison, left, "cannot be compared as a whole");
    }

    @Override
    public Type caseSigned(Signed signed) {
        Type type = types.of(signed.getOperand());
        if (!Numbers.isNumeric(type)) {
            return notANumber(signed, type);
        }
        return type == Unstored.NUMBER ? type : types.numbers().join(signed.getOperand());
    }

    @Override
    public Type caseArithmetic(Arithmetic arithmetic) {
        Expression left = arithmetic.getLeft();
        Expression right = arithmetic.getRight();
        for (Expression operand : List.of(left, right)) {
            if (!Numbers.isNumeric(types.of(operand))) {
                return notANumber(arithmetic, types.of(operand));
            }
        }
        if (types.of(left) == Unstored.NUMBER && types.of(right) == Unstored.NUMBER) {
            return Unstored.NUMBER;
        }
        Numbers numbers = types.numbers();
        String operator = arithmetic.getOperator();
        if (operator.equals("<<") || operator.equals(">>")) {
            boolean staysByte = operator.equals(">>") && numbers.isByte(left);
            return unlessClashing(arithmetic, left, left, true, staysByte ? Primitive.BYTE : numbers.join(left));
        }
        boolean bits = BIT_OPERATORS.contains(operator);
        boolean staysByte =
                (bits || operator.equals("/") || operator.equals("%")) && numbers.isByte(left) && numbers.isByte(right);
        return unlessClashing(arithmetic, left, right, bits, staysByte ? Primitive.BYTE : numbers.join(left, right));
    }

    @Override
    public Type caseChoice(Choice choice) {
        Type first = types.of(choice.getThen());
        Type second = types.of(choice.getOtherwise());
        if (first == Unstored.UNKNOWN || second == Unstored.UNKNOWN) {
            return Unstored.UNKNOWN;
        }
        if (first.isAggregate() || first == Unstored.NOTHING) {
            return refuse(choice, first, "cannot be chosen by 'if … then'; use an 'if' statement");
        }
        Optional<Type> expected = types.expected(choice);
        if (expected.isPresent()) {
            return expected.get();
        }
        if (first != Unstored.NUMBER && Numbers.isSame(first, second)) {
            return first;
        }
        if (!Numbers.isNumeric(first) || !Numbers.isNumeric(second)) {
            return types.complain(
                    choice,
                    Mistake.WRONG_TYPE,
                    "One choice is " + Types.describe(first) + ", but the other is " + Types.describe(second));
        }
        Numbers numbers = types.numbers();
        Expression then = choice.getThen();
        Expression otherwise = choice.getOtherwise();
        boolean bytes = first != second && numbers.isByte(then) && numbers.isByte(otherwise);
        return unlessClashing(choice, then, otherwise, false, bytes ? Primitive.BYTE : numbers.join(then, otherwise));
    }

    private Type unlessClashing(Expression whole, Expression left, Expression right, boolean asBits, Type type) {
        return types.numbers()
                .clash(left, right, asBits)
                .map(complaint -> types.complain(whole, complaint.mistake(), complaint.message()))
                .orElse(type);
    }

    private Type notANumber(Expression whole, Type type) {
        String advice = type.resolved() instanceof EnumType ? "; convert it with byte(…)" : "";
        return refuse(whole, type, "is not a number" + advice);
    }

    private Type refuse(Expression whole, Type type, String what) {
        String subject = Types.describe(type);
        return type == Unstored.UNKNOWN
                ? type
                : types.complain(
                        whole,
                        Mistake.WRONG_TYPE,
                        Character.toUpperCase(subject.charAt(0)) + subject.substring(1) + " " + what);
    }
}
