package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.tms9900.Opcode.B;
import static org.sandtable.compiler.tms9900.Opcode.JEQ;
import static org.sandtable.compiler.tms9900.Opcode.JGT;
import static org.sandtable.compiler.tms9900.Opcode.JH;
import static org.sandtable.compiler.tms9900.Opcode.JHE;
import static org.sandtable.compiler.tms9900.Opcode.JL;
import static org.sandtable.compiler.tms9900.Opcode.JLE;
import static org.sandtable.compiler.tms9900.Opcode.JLT;
import static org.sandtable.compiler.tms9900.Opcode.JMP;
import static org.sandtable.compiler.tms9900.Opcode.JNE;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Place;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.tms9900.Operand.Memory;

/**
 * A compiled jump, which takes a longer form only if its label is out of reach.
 *
 * @param condition how the last comparison must have come out; empty to jump always
 */
record Jump(Optional<Relation> condition, String label) implements Item {
    Jump(String label) {
        this(Optional.empty(), label);
    }

    Jump(Relation condition, String label) {
        this(Optional.of(condition), label);
    }

    /** The size of the short form. */
    int size() {
        return 2 * opcodes().size();
    }

    @Override
    public byte[] encode(Place place) {
        var target = new Term.Symbol(label);
        int address = place.value(target);
        boolean near = place.leastSize() <= size()
                && Field.TARGET.holds(Operation.wordsBetween(place.address(), address))
                && Field.TARGET.holds(Operation.wordsBetween(place.address() + size() - 2, address));
        if (near) {
            return jumps(opcodes(), place.address(), address, 0).array();
        }
        var branch = new Operation(B, new Memory(target));
        List<Opcode> over = condition.map(Relation::negated).map(Jump::opcodes).orElse(List.of());
        return jumps(over, 0, 2 * over.size() + branch.size(), branch.size())
                .put(branch.encode(place))
                .array();
    }

    private static ByteBuffer jumps(List<Opcode> opcodes, int from, int to, int room) {
        var bytes = ByteBuffer.allocate(2 * opcodes.size() + room);
        for (Opcode opcode : opcodes) {
            int words = Operation.wordsBetween(from + bytes.position(), to);
            bytes.putShort((short) (opcode.code | Field.TARGET.bits(words)));
        }
        return bytes;
    }

    private List<Opcode> opcodes() {
        return condition.map(Jump::opcodes).orElse(List.of(JMP));
    }

    private static List<Opcode> opcodes(Relation relation) {
        return switch (relation) {
            case EQUAL -> List.of(JEQ);
            case NOT_EQUAL -> List.of(JNE);
            case LESS -> List.of(JLT);
            case GREATER -> List.of(JGT);
            case LESS_OR_EQUAL -> List.of(JLT, JEQ);
            case GREATER_OR_EQUAL -> List.of(JGT, JEQ);
            case LOWER -> List.of(JL);
            case HIGHER -> List.of(JH);
            case LOWER_OR_SAME -> List.of(JLE);
            case HIGHER_OR_SAME -> List.of(JHE);
        };
    }

    @Override
    public String toString() {
        return String.format("%-4s %s", opcodes().stream().map(Opcode::name).collect(Collectors.joining("/")), label);
    }
}
