package org.sandtable.system.tests.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.run.Execution;
import org.sandtable.orders.types.Value;

/** What a listener hears, a line a mark. */
final class Transcript {
    private Transcript() {}

    /** Each line is the mark's label and then every number and text in its operands. */
    static List<String> of(Execution execution, Mark.Kind... kinds) {
        var lines = new ArrayList<String>();
        execution.listen(
                Set.of(kinds),
                mark -> lines.add(mark.label() + " "
                        + mark.operands().stream()
                                .flatMap(operand -> leaves(operand.value()))
                                .toList()));
        return lines;
    }

    private static Stream<String> leaves(Value value) {
        if (value instanceof Value.Parts whole) {
            return whole.parts().stream().flatMap(Transcript::leaves);
        }
        return Stream.of(
                value instanceof Value.Text text ? text.text() : Long.toString(((Value.Scalar) value).number()));
    }
}
