package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.BYTE;
import static org.sandtable.compiler.tms9900.Opcode.ANDI;
import static org.sandtable.compiler.tms9900.Opcode.B;
import static org.sandtable.compiler.tms9900.Opcode.BL;
import static org.sandtable.compiler.tms9900.Opcode.DIV;
import static org.sandtable.compiler.tms9900.Opcode.JMP;
import static org.sandtable.compiler.tms9900.Opcode.MOV;
import static org.sandtable.compiler.tms9900.Opcode.MOVB;
import static org.sandtable.compiler.tms9900.Opcode.MPY;
import static org.sandtable.compiler.tms9900.Opcode.RT;
import static org.sandtable.compiler.tms9900.Opcode.RTWP;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Place;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.tms9900.Operand.Immediate;
import org.sandtable.compiler.tms9900.Operand.Memory;

/** One machine instruction. */
record Operation(Opcode opcode, List<Operand> operands) implements Item {
    Operation(Opcode opcode, Operand... operands) {
        this(opcode, List.of(operands));
    }

    static Operation call(String name) {
        return new Operation(BL, new Memory(new Term.Symbol(name)));
    }

    int size() {
        long extraWords =
                IntStream.range(0, operands.size()).filter(this::takesWord).count();
        return 2 + 2 * (int) extraWords;
    }

    /** Whether the next instruction is not reached from this one. */
    boolean leaves() {
        return opcode == B || opcode == RT || opcode == JMP || opcode == RTWP;
    }

    /** Whether the status now compares the operand with zero, as far as unsigned tests of a byte can tell. */
    boolean tests(Width width, Operand operand) {
        if (opcode.testedWidth().isEmpty()) {
            return false;
        }
        boolean registerFirst = opcode.fields.get(0) == Field.REGISTER;
        Operand result = operands.get(registerFirst ? 0 : operands.size() - 1);
        boolean copied = (opcode == MOV || opcode == MOVB)
                && operands.get(0).equals(operand)
                && !(result instanceof Register register && operand.names(register));
        return (result.equals(operand) || copied)
                && (opcode.testedWidth().get() == width || width == BYTE && clearsLowByte());
    }

    private boolean clearsLowByte() {
        return opcode == ANDI
                && operands.get(1).term().orElseThrow() instanceof Term.Literal mask
                && (mask.number() & 0xFF) == 0;
    }

    /** The registers that the instruction names, with the second of a pair. */
    Stream<Register> registers() {
        Stream<Register> named = operands.stream().flatMap(operand -> operand.register().stream());
        return opcode == MPY || opcode == DIV
                ? Stream.concat(named, Stream.of(new Register(operands.get(1).mode() + 1)))
                : named;
    }

    @Override
    public byte[] encode(Place place) {
        place.require(place.address() % 2 == 0, () -> "An instruction cannot start at an odd address. Use EVEN.");
        var bytes = ByteBuffer.allocate(size()).putShort((short) 0);
        int first = opcode.code;
        for (int i = 0; i < operands.size(); i++) {
            Operand operand = operands.get(i);
            Field field = opcode.fields.get(i);
            if (takesWord(i)) {
                bytes.putShort((short) place.fitted(operand.term().orElseThrow(), 2));
            }
            boolean inline = operand instanceof Immediate && field != Field.IMMEDIATE;
            first |= field.bits(inline ? number(field, operand.term().orElseThrow(), place) : operand.mode());
        }
        return bytes.putShort(0, (short) first).array();
    }

    private boolean takesWord(int index) {
        Operand operand = operands.get(index);
        return operand instanceof Immediate
                ? opcode.fields.get(index) == Field.IMMEDIATE
                : operand.term().isPresent();
    }

    private static int number(Field field, Term term, Place place) {
        int value = place.value(term);
        if (field == Field.TARGET) {
            int words = wordsBetween(place.address(), value);
            place.require(value % 2 == 0, () -> "A jump cannot go to an odd address.");
            place.require(field.holds(words), () -> "'" + term + "' is too far for a jump. Use B.");
            return words;
        }
        place.require(field.holds(value), () -> "Expected %d to %d, not %d.".formatted(field.least, field.most, value));
        return value;
    }

    /** The displacement of a jump that stands at one address and goes to another. */
    static int wordsBetween(int jump, int target) {
        return (target - jump - 2) / 2;
    }

    @Override
    public String toString() {
        String list = operands.stream().map(Operand::toString).collect(Collectors.joining(","));
        return String.format("%-4s %s", opcode, list).strip();
    }
}
