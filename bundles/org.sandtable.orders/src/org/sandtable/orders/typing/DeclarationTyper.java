package org.sandtable.orders.typing;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.AliasDeclaration;
import org.sandtable.orders.syntax.Binding;
import org.sandtable.orders.syntax.Counter;
import org.sandtable.orders.syntax.Direction;
import org.sandtable.orders.syntax.EnumDeclaration;
import org.sandtable.orders.syntax.EnumLiteral;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.Field;
import org.sandtable.orders.syntax.For;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Parameter;
import org.sandtable.orders.syntax.RecordDeclaration;
import org.sandtable.orders.syntax.TypeName;
import org.sandtable.orders.syntax.Variable;
import org.sandtable.orders.syntax.util.SyntaxSwitch;
import org.sandtable.orders.types.Alias;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.OpenArray;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.RecordType;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;

/** The types that declarations spell out, or take from their values. */
final class DeclarationTyper extends SyntaxSwitch<Type> {
    private static final int LARGEST = Short.MAX_VALUE;
    private static final int MOST_LITERALS = 256;

    private final Types types;

    DeclarationTyper(Types types) {
        this.types = types;
    }

    static Primitive primitive(String spelling) {
        return Primitive.valueOf(spelling.toUpperCase(Locale.ROOT));
    }

    @Override
    public Type defaultCase(EObject other) {
        return Unstored.NOTHING;
    }

    @Override
    public Type caseTypeName(TypeName name) {
        if (name.getPrimitive() == null && name.getDeclared().eIsProxy()) {
            return Unstored.UNKNOWN;
        }
        Type type = name.getPrimitive() != null ? primitive(name.getPrimitive()) : types.declared(name.getDeclared());
        for (int i = name.getDimensions().size() - 1; i >= 0 && type != Unstored.UNKNOWN; i--) {
            type = arrayOf(type, name, i);
        }
        return type;
    }

    private Type arrayOf(Type element, TypeName name, int dimension) {
        Expression size = name.getDimensions().get(dimension).getSize();
        if (size == null) {
            return dimension == 0 && name.eContainer() instanceof Variable owner && owner.getBinding() == Binding.GIVEN
                    ? new OpenArray(element)
                    : types.complain(name, Mistake.INCOMPLETE, "Give the array's length, as in byte[10]");
        }
        Optional<EnumType> index = ExpressionTyper.enumNamedBy(size, types);
        Optional<Long> length = index.map(each -> (long) each.literals().size())
                .or(() -> Numbers.isNumeric(types.of(size)) ? types.number(size) : Optional.empty());
        if (length.isEmpty()) {
            return types.of(size) == Unstored.UNKNOWN
                    ? Unstored.UNKNOWN
                    : types.complain(name, Mistake.NOT_CONSTANT, "An array's length is a constant number, or an enum");
        }
        if (length.get() < 1 || length.get() * element.size() > LARGEST) {
            return types.complain(
                    name, Mistake.OUT_OF_RANGE, "An array has at least one element, and at most 32,767 bytes");
        }
        return new ArrayType(element, length.get().intValue(), index);
    }

    @Override
    public Type caseAliasDeclaration(AliasDeclaration alias) {
        Type target = types.of(alias.getTarget());
        return target == Unstored.UNKNOWN ? target : new Alias(alias.getName(), target);
    }

    @Override
    public Type caseEnumDeclaration(EnumDeclaration declaration) {
        if (declaration.getLiterals().size() > MOST_LITERALS) {
            return types.complain(declaration, Mistake.OUT_OF_RANGE, "An enum has at most 256 values");
        }
        List<String> literals =
                declaration.getLiterals().stream().map(Named::getName).toList();
        return new EnumType(Syntax.moduleOf(declaration).getName(), declaration.getName(), literals);
    }

    @Override
    public Type caseRecordDeclaration(RecordDeclaration declaration) {
        List<Type> members =
                declaration.getFields().stream().map(types::declared).toList();
        if (members.contains(Unstored.UNKNOWN)) {
            return Unstored.UNKNOWN;
        }
        List<String> names =
                declaration.getFields().stream().map(Named::getName).toList();
        var record = RecordType.of(Syntax.moduleOf(declaration).getName(), declaration.getName(), names, members);
        return record.size() <= LARGEST
                ? record
                : types.complain(declaration, Mistake.OUT_OF_RANGE, "A record has at most 32,767 bytes");
    }

    @Override
    public Type caseEnumLiteral(EnumLiteral literal) {
        return types.declared((EnumDeclaration) literal.eContainer());
    }

    @Override
    public Type caseField(Field field) {
        return types.of(field.getType());
    }

    @Override
    public Type caseParameter(Parameter parameter) {
        return types.of(parameter.getType());
    }

    @Override
    public Type caseFunctionDeclaration(FunctionDeclaration function) {
        return function.getResult() == null ? Unstored.NOTHING : types.of(function.getResult());
    }

    @Override
    public Type caseVariable(Variable variable) {
        if (variable.getType() != null) {
            return types.of(variable.getType());
        }
        if (variable.getValue() == null) {
            return types.complain(variable, Mistake.INCOMPLETE, "Give '" + variable.getName() + "' a type or a value");
        }
        Type type = types.of(variable.getValue());
        if (type == Unstored.NOTHING || type instanceof OpenArray && variable.getBinding() != Binding.REF) {
            return types.complain(variable, Mistake.WRONG_TYPE, "A variable cannot hold " + Types.describe(type));
        }
        if (variable.getBinding() == Binding.CONSTANT || !(type instanceof Unstored) || type == Unstored.UNKNOWN) {
            return type;
        }
        Optional<Long> tooLarge =
                types.numbers().exact(variable.getValue()).filter(number -> !Numbers.isSixteenBits(number));
        if (tooLarge.isPresent()) {
            return types.complain(variable, Mistake.OUT_OF_RANGE, tooLarge.get() + " does not fit in 16 bits");
        }
        // A let is as welcome in a byte as the arithmetic that it names.
        boolean small = type == Unstored.BYTE_ARITHMETIC || types.numbers().isByte(variable.getValue());
        return variable.getBinding() == Binding.LET && small
                ? Unstored.BYTE_ARITHMETIC
                : types.numbers().domain(variable.getValue());
    }

    @Override
    public Type caseCounter(Counter counter) {
        var loop = (For) counter.eContainer();
        if (loop.getTo() == null) {
            Type element = ExpressionTyper.enumNamedBy(loop.getFrom(), types)
                    .<Type>map(each -> each)
                    .orElseGet(() -> elementOf(loop));
            boolean disagrees = counter.getType() != null
                    && element != Unstored.UNKNOWN
                    && !Numbers.isSame(types.of(counter.getType()), element);
            return disagrees
                    ? types.complain(counter, Mistake.WRONG_TYPE, "Each of these is " + Types.describe(element))
                    : element;
        }
        Type type = counter.getType() != null ? types.of(counter.getType()) : rangeOf(loop);
        return type == Unstored.UNKNOWN || Numbers.isNumeric(type) || type.resolved() instanceof EnumType
                ? type
                : types.complain(counter, Mistake.WRONG_TYPE, "A loop counts through numbers, or an enum's values");
    }

    private Type elementOf(For loop) {
        Type whole = types.of(loop.getFrom());
        return whole == Unstored.UNKNOWN
                ? whole
                : Places.elementOf(whole)
                        .orElseGet(() -> types.complain(
                                loop.getCounter(),
                                Mistake.WRONG_TYPE,
                                "A loop goes through a range such as 1..10, an array, a string or an enum"));
    }

    private Type rangeOf(For loop) {
        Type first = types.of(loop.getFrom());
        Type last = types.of(loop.getTo());
        if (!Numbers.isNumeric(first) || !Numbers.isNumeric(last)) {
            return last == Unstored.UNKNOWN ? last : first;
        }
        Numbers numbers = types.numbers();
        boolean endsAtByte = numbers.isByte(loop.getTo())
                || loop.getDirection() == Direction.BELOW
                        && numbers.exact(loop.getTo()).orElse(0L) == 0x100;
        if (numbers.isByte(loop.getFrom()) && endsAtByte) {
            return first instanceof Alias ? first : Primitive.BYTE;
        }
        return numbers.join(loop.getFrom(), loop.getTo());
    }
}
