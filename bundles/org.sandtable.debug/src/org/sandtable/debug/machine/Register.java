package org.sandtable.debug.machine;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sandtable.debug.history.Input;
import org.sandtable.debug.session.Suspension;
import org.sandtable.debug.values.ExpressionException;

/**
 * A register, or some named bits of one.
 *
 * @param whole the register that holds it
 * @param parts the named bits in it, the highest first
 */
public record Register(String name, String meaning, String whole, int shift, int bits, List<Register> parts) {
    public record Group(String name, List<Register> registers) {}

    static List<Group> tms9900() {
        Register status = of(
                "ST",
                "status",
                16,
                flag("L>", "logical greater than", "ST", 15),
                flag("A>", "arithmetic greater than", "ST", 14),
                flag("EQ", "equal", "ST", 13),
                flag("C", "carry", "ST", 12),
                flag("OV", "overflow", "ST", 11),
                flag("OP", "odd parity", "ST", 10),
                flag("X", "extended operation", "ST", 9),
                new Register("Mask", "interrupt mask", "ST", 0, 4, List.of()));
        List<Register> workspace = IntStream.range(0, 16)
                .mapToObj(n -> of("R" + n, "workspace register", 16))
                .toList();
        return List.of(
                new Group(
                        "TMS9900", List.of(of("PC", "program counter", 16), of("WP", "workspace pointer", 16), status)),
                new Group("Workspace", workspace));
    }

    static List<Group> mc6809() {
        Register conditions = of(
                "CC",
                "condition codes",
                8,
                flag("E", "entire state stacked", "CC", 7),
                flag("F", "FIRQ mask", "CC", 6),
                flag("H", "half carry", "CC", 5),
                flag("I", "IRQ mask", "CC", 4),
                flag("N", "negative", "CC", 3),
                flag("Z", "zero", "CC", 2),
                flag("V", "overflow", "CC", 1),
                flag("C", "carry", "CC", 0));
        return List.of(new Group(
                "6809",
                List.of(
                        of("PC", "program counter", 16),
                        of("A", "accumulator", 8),
                        of("B", "accumulator", 8),
                        of("D", "A and B together", 16),
                        of("X", "index register", 16),
                        of("Y", "index register", 16),
                        of("U", "user stack pointer", 16),
                        of("S", "hardware stack pointer", 16),
                        of("DP", "direct page", 8),
                        conditions)));
    }

    private static Register of(String name, String meaning, int bits, Register... parts) {
        return new Register(name, meaning, name, 0, bits, List.of(parts));
    }

    private static Register flag(String name, String meaning, String whole, int bit) {
        return new Register(name, meaning, whole, bit, 1, List.of());
    }

    public int valueAt(Suspension stop) {
        return stop.registers().get(whole) >> shift & most();
    }

    /** A flag is 0 or 1, and the status register is followed by the flags that are set. */
    public String textAt(Suspension stop, Cpu cpu) {
        if (bits < Byte.SIZE) {
            return Integer.toString(valueAt(stop));
        }
        return cpu.hex(valueAt(stop), bits / 4)
                + parts.stream()
                        .filter(part -> part.bits == 1 && part.valueAt(stop) == 1)
                        .map(part -> " " + part.name)
                        .collect(Collectors.joining());
    }

    /** The debugger finds its place in the source by the program counter, which therefore stays as it is. */
    public boolean isChangeable() {
        return !whole.equals("PC");
    }

    /** @param text a decimal or hexadecimal number, and perhaps the flags that {@link #textAt} puts after it */
    public Input.Action assignment(Suspension stop, String text) throws ExpressionException {
        int value = Numerals.parse(parts.isEmpty() ? text : text.strip().split(" ", 2)[0], 10)
                .orElseThrow(() -> new ExpressionException("'" + text + "' is not a number, such as 26, >1A or $1A"));
        int least = bits < Byte.SIZE ? 0 : -(most() + 1) / 2;
        if (value < least || value > most()) {
            throw new ExpressionException(name + " holds " + least + " to " + most());
        }
        int others = stop.registers().get(whole) & ~(most() << shift);
        return new Input.SetRegister(whole, others | (value & most()) << shift);
    }

    private int most() {
        return (1 << bits) - 1;
    }
}
