package org.sandtable.debug.values;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sandtable.compiler.run.Memory;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.OpenArray;
import org.sandtable.orders.types.Primitive;

class DatumTest {
    private record Filled(int filler) implements Memory {
        @Override
        public int peek(int address) {
            return filler;
        }

        @Override
        public void poke(int address, int value) {
            throw new UnsupportedOperationException();
        }
    }

    @Test
    void anOpenArrayIsAsLongAsItSaysButNoLongerThanMemory() {
        var rows = new OpenArray(new ArrayType(Primitive.BYTE, 128));
        assertThat(Datum.at(new Filled(0x01), rows, 0, false).partCount()).isEqualTo(0x0101);
        assertThat(Datum.at(new Filled(0xFF), rows, 0, false).partCount()).isEqualTo(512);
    }
}
