package org.sandtable.orders.validation;

import java.util.List;
import org.eclipse.xtext.validation.Check;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.AddressOf;
import org.sandtable.orders.syntax.Arithmetic;
import org.sandtable.orders.syntax.Call;
import org.sandtable.orders.syntax.Conversion;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.Index;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.TypeDeclaration;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.RecordType;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;
import org.sandtable.orders.typing.Invocations;
import org.sandtable.orders.typing.Numbers;
import org.sandtable.orders.typing.Places;
import org.sandtable.orders.typing.Types;

/** Whether each expression makes sense, and suits its place. */
public class ExpressionChecks extends Checks {
    @Check
    public void checkSuitsItsPlace(Expression expression) {
        types().constant(expression);
        report(expression, types().complaintAbout(expression).or(() -> types().expected(expression)
                .flatMap(wanted -> types().numbers().misfit(expression, wanted))));
    }

    @Check
    public void checkIndex(Index index) {
        Type whole = types().of(index.getReceiver()).resolved();
        if (whole == Unstored.UNKNOWN || types().expected(index.getIndex()).isPresent()) {
            return;
        }
        requireType(index.getIndex(), Numbers::isNumeric, "a number");
        if (whole instanceof ArrayType array) {
            types().number(index.getIndex())
                    .filter(place -> place < 0 || place >= array.length())
                    .ifPresent(place -> report(
                            index.getIndex(),
                            Mistake.OUT_OF_RANGE,
                            "There is no element " + place + "; they count from 0 to " + (array.length() - 1)));
        }
    }

    @Check
    public void checkDivisor(Arithmetic arithmetic) {
        boolean divides =
                arithmetic.getOperator().equals("/") || arithmetic.getOperator().equals("%");
        require(
                !divides || types().number(arithmetic.getRight()).orElse(1L) != 0,
                arithmetic,
                Mistake.OUT_OF_RANGE,
                "This divides by zero");
    }

    @Check
    public void checkConversion(Conversion conversion) {
        checkConverts(conversion, conversion.getOperand());
    }

    @Check
    public void checkConversionByName(Call call) {
        Type type = types().of(call);
        if (Syntax.target(call.getCallee(), TypeDeclaration.class).isEmpty()
                || type == Unstored.UNKNOWN
                || type.resolved() instanceof RecordType) {
            return;
        }
        List<Expression> values = Invocations.values(call.getArguments());
        require(values.size() == 1, call, Mistake.WRONG_ARGUMENTS, "A conversion takes one value");
        values.forEach(value -> checkConverts(call, value));
    }

    private void checkConverts(Expression conversion, Expression operand) {
        Type type = types().of(conversion);
        require(
                Numbers.isDiscrete(type),
                conversion,
                Mistake.WRONG_TYPE,
                "Nothing converts to " + Types.describe(type));
        requireType(operand, Numbers::isDiscrete, "a number, an enum or a bool");
    }

    @Check
    public void checkAddress(AddressOf address) {
        require(
                isIn(address, ModuleKind.SCREENS),
                address,
                Mistake.NOT_ALLOWED_HERE,
                "Only the game's screens use addresses");
        requireType(
                address.getPlace(),
                type -> Places.rootOf(address.getPlace()).isPresent() && !(type instanceof Unstored),
                "a variable or a table");
    }
}
