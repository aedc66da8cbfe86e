package org.sandtable.debug.values;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Value;

class DifferenceTest {
    private static Datum rows(int last) {
        return Datum.of(
                new ArrayType(new ArrayType(Primitive.BYTE, 3), 2),
                new Value.Parts(List.of(row(1, 2, 3), row(4, 5, last))));
    }

    private static Value row(int... numbers) {
        return new Value.Parts(
                IntStream.of(numbers).<Value>mapToObj(Value.Scalar::new).toList());
    }

    @Test
    void aChangeInAnArrayIsNarrowedToItsElement() {
        Difference change = Difference.between(rows(6), rows(9)).orElseThrow();

        assertThat(change.part()).isEqualTo("[1][2]");
        assertThat(change.before().number()).isEqualTo(6);
        assertThat(change.after().number()).isEqualTo(9);
    }

    @Test
    void equalValuesHaveNone() {
        assertThat(Difference.between(rows(6), rows(6))).isEmpty();
    }
}
