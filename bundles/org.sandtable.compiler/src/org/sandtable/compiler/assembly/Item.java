package org.sandtable.compiler.assembly;

import java.util.List;
import java.util.stream.Collectors;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.ir.Shift;

/** An element of a piece of code. Each back end adds its instructions. It prints as its line in a listing. */
public interface Item {
    /** The bytes at this place. Asked again whenever addresses have moved. */
    default byte[] encode(Place place) {
        return new byte[0];
    }

    static List<Item> shifted(List<Item> code, Shift shift) {
        return code.stream()
                .map(item -> item instanceof Marker marker ? new Marker(shift.apply(marker.mark())) : item)
                .toList();
    }

    record Label(String name) implements Item {
        @Override
        public String toString() {
            return name + ":";
        }
    }

    record Equate(String name, Term value) implements Item {
        @Override
        public String toString() {
            return name + " EQU " + value;
        }
    }

    /** The items up to the next of these come from this line of source, which takes the blame for their faults. */
    record Source(Position position) implements Item {}

    record Marker(Mark mark) implements Item {
        @Override
        public String toString() {
            return "; " + mark.toString().substring("// ".length());
        }
    }

    /** @param size of each value: one byte, or two with the high one first */
    record Data(String directive, int size, List<Term> values) implements Item {
        @Override
        public byte[] encode(Place place) {
            var bytes = new byte[size * values.size()];
            for (int i = 0; i < values.size(); i++) {
                int value = place.fitted(values.get(i), size);
                bytes[i * size] = (byte) (value >> 8);
                bytes[i * size + size - 1] = (byte) value;
            }
            return bytes;
        }

        @Override
        public String toString() {
            return values.stream().map(Term::toString).collect(Collectors.joining(",", directive + " ", ""));
        }
    }

    /** So many zero bytes. */
    record Space(String directive, Term size) implements Item {
        @Override
        public byte[] encode(Place place) {
            int count = place.value(size);
            boolean possible = count >= 0 && count <= 0xFFFF;
            place.require(possible, () -> "Cannot reserve " + count + " bytes.");
            return new byte[possible ? count : 0];
        }

        @Override
        public String toString() {
            return directive + " " + size;
        }
    }
}
