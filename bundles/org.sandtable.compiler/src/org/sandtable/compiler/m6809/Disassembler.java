package org.sandtable.compiler.m6809;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sandtable.compiler.assembly.CodeReader;
import org.sandtable.compiler.assembly.Decoded;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.run.Memory;

/** Reads instructions back by the assembler's own tables, in Motorola's syntax. Undocumented ones come as data. */
public final class Disassembler {
    private static final List<Register> BASES = List.of(Register.X, Register.Y, Register.U, Register.S);
    private static final int INDIRECT = 0x10;
    private static final int EXTENDED_INDIRECT = 0x9F;

    /** @param operand reads on from the opcode, and gives nothing if it finds an undocumented postbyte */
    private record Entry(String mnemonic, Function<Disassembler, Optional<String>> operand) {}

    /** By opcode, with any page prefix in the high byte. */
    private static final Map<Integer, Entry> ENTRIES = entries();

    private final CodeReader code;

    private Disassembler(Memory memory, int address) {
        code = new CodeReader(memory, address);
    }

    public static Decoded decode(Memory memory, int address) {
        return new Disassembler(memory, address).instruction().orElseGet(() -> {
            var data = new CodeReader(memory, address);
            return data.finish("FCB", hexByte(data.next(Width.BYTE)));
        });
    }

    private static Map<Integer, Entry> entries() {
        var entries = new HashMap<Integer, Entry>();
        for (Operation operation : Operation.values()) {
            for (Register register : operation.registers()) {
                for (Operand.Mode mode : modesOf(operation, register)) {
                    entries.putIfAbsent(
                            operation.opcode(register, mode),
                            new Entry(operation.name() + register, rest -> rest.operand(operation, register, mode)));
                }
            }
        }
        for (Condition branch : Condition.values()) {
            entries.put(branch.shortOpcode(), new Entry(branch.name(), rest -> Optional.of(rest.target(Width.BYTE))));
            entries.put(branch.longOpcode(), new Entry("L" + branch, rest -> Optional.of(rest.target(Width.WORD))));
        }
        return entries;
    }

    /** An instruction with no choice of mode has its one opcode under IMMEDIATE. */
    private static Set<Operand.Mode> modesOf(Operation operation, Register register) {
        Set<Operand.Mode> memory = EnumSet.range(Operand.Mode.DIRECT, Operand.Mode.EXTENDED);
        return switch (operation.form) {
            case GENERAL -> EnumSet.allOf(Operand.Mode.class);
            case MEMORY -> memory;
            case UNARY -> register == Register.NONE ? memory : Set.of(Operand.Mode.IMMEDIATE);
            case INDEXED -> Set.of(Operand.Mode.INDEXED);
            case LIST, PAIR, MASK, INHERENT -> Set.of(Operand.Mode.IMMEDIATE);
        };
    }

    private Optional<Decoded> instruction() {
        int first = code.next(Width.BYTE);
        int opcode = first == 0x10 || first == 0x11 ? first << 8 | code.next(Width.BYTE) : first;
        return Optional.ofNullable(ENTRIES.get(opcode))
                .flatMap(entry -> entry.operand().apply(this).map(operand -> code.finish(entry.mnemonic(), operand)));
    }

    private Optional<String> operand(Operation operation, Register register, Operand.Mode mode) {
        return switch (mode) {
            case DIRECT -> Optional.of(direct(code.next(Width.BYTE)));
            case INDEXED -> indexed(code.next(Width.BYTE));
            case EXTENDED -> Optional.of(address(code.next(Width.WORD)));
            case IMMEDIATE ->
                switch (operation.form) {
                    case GENERAL -> Optional.of(immediate(register.width()));
                    case MASK -> Optional.of(immediate(Width.BYTE));
                    case LIST -> list(register, code.next(Width.BYTE));
                    case PAIR -> pair(code.next(Width.BYTE));
                    default -> Optional.of("");
                };
        };
    }

    private String immediate(Width width) {
        int value = code.next(width);
        if (width == Width.BYTE) {
            return "#" + hexByte(value);
        }
        code.refer(new Decoded.Constant(value));
        return "#" + hexWord(value);
    }

    private static Optional<String> list(Register stack, int postbyte) {
        String names = Arrays.stream(Register.values())
                .filter(register -> register != stack && register != Register.D && (postbyte & register.stackBit) != 0)
                .map(Register::name)
                .collect(Collectors.joining(","));
        return names.isEmpty() ? Optional.empty() : Optional.of(names);
    }

    private static Optional<String> pair(int postbyte) {
        return withCode(postbyte >> 4).flatMap(from -> withCode(postbyte & 15)
                .filter(to -> to.width() == from.width())
                .map(to -> from + "," + to));
    }

    private static Optional<Register> withCode(int number) {
        return Arrays.stream(Register.values())
                .filter(register -> register.code == number)
                .findFirst();
    }

    private Optional<String> indexed(int postbyte) {
        Register base = BASES.get(postbyte >> 5 & 3);
        if (postbyte < 0x80) {
            return Optional.of((postbyte << 27 >> 27) + "," + base);
        }
        if (postbyte == EXTENDED_INDIRECT) {
            return Optional.of("[" + address(code.next(Width.WORD)) + "]");
        }
        boolean indirect = (postbyte & INDIRECT) != 0;
        // A pointer is two bytes, so it cannot be stepped over by one.
        String operand =
                switch (postbyte & 15) {
                    case 0x0 -> indirect ? null : "," + base + "+";
                    case 0x1 -> "," + base + "++";
                    case 0x2 -> indirect ? null : ",-" + base;
                    case 0x3 -> ",--" + base;
                    case 0x4 -> "," + base;
                    case 0x5 -> "B," + base;
                    case 0x6 -> "A," + base;
                    case 0x8 -> signed(Width.BYTE) + "," + base;
                    case 0x9 -> address(code.next(Width.WORD)) + "," + base;
                    case 0xB -> "D," + base;
                    case 0xC -> target(Width.BYTE) + ",PCR";
                    case 0xD -> target(Width.WORD) + ",PCR";
                    default -> null;
                };
        return Optional.ofNullable(operand).map(text -> indirect ? "[" + text + "]" : text);
    }

    private int signed(Width width) {
        int value = code.next(width);
        return width == Width.BYTE ? (byte) value : (short) value;
    }

    private String target(Width width) {
        return address(code.relative(signed(width)));
    }

    private String direct(int offset) {
        code.refer(new Decoded.Direct(offset));
        return "<" + hexByte(offset);
    }

    private String address(int value) {
        code.refer(new Decoded.Address(value));
        return hexWord(value);
    }

    private static String hexByte(int value) {
        return "$%02X".formatted(value);
    }

    private static String hexWord(int value) {
        return "$%04X".formatted(value);
    }
}
