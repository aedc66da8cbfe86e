package org.sandtable.compiler.tms9900;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.sandtable.compiler.assembly.CodeReader;
import org.sandtable.compiler.assembly.Decoded;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.run.Memory;

/** Reads instructions back by the assembler's own table, in Texas Instruments' syntax. */
public final class Disassembler {
    /** RT and NOP come before the instructions that they are short for. */
    private static final List<Opcode> OPCODES = Arrays.stream(Opcode.values())
            .sorted(Comparator.comparingInt(opcode -> opcode.fields.size()))
            .toList();

    private final CodeReader code;
    private final int first;

    private Disassembler(Memory memory, int address) {
        code = new CodeReader(memory, address);
        first = code.next(Width.WORD);
    }

    public static Decoded decode(Memory memory, int address) {
        return new Disassembler(memory, address).instruction();
    }

    private Decoded instruction() {
        return OPCODES.stream()
                .filter(this::matches)
                .findFirst()
                .map(opcode -> code.finish(
                        opcode.name(), opcode.fields.stream().map(this::operand).collect(Collectors.joining(","))))
                .orElseGet(() -> code.finish("DATA", hex(first)));
    }

    private boolean matches(Opcode opcode) {
        return (first & ~opcode.fields.stream().mapToInt(Field::mask).sum()) == opcode.code;
    }

    private String operand(Field field) {
        int value = field.valueIn(first);
        return switch (field) {
            case SOURCE, DESTINATION -> general(value >> 4, value & 15);
            case REGISTER, SECOND_REGISTER -> register(value);
            case SHIFT, BIT_COUNT, VECTOR, CRU_BIT -> Integer.toString(value);
            case TARGET -> address(code.relative(2 * value));
            case IMMEDIATE -> constant(code.next(Width.WORD));
        };
    }

    private String general(int mode, int number) {
        return switch (mode) {
            case 0 -> register(number);
            case 1 -> "*" + register(number);
            case 2 -> "@" + address(code.next(Width.WORD)) + (number == 0 ? "" : "(" + register(number) + ")");
            default -> "*" + register(number) + "+";
        };
    }

    private String register(int number) {
        String name = "R" + number;
        code.refer(new Decoded.WorkspaceRegister(name));
        return name;
    }

    private String address(int value) {
        code.refer(new Decoded.Address(value));
        return hex(value);
    }

    private String constant(int value) {
        code.refer(new Decoded.Constant(value));
        return hex(value);
    }

    private static String hex(int word) {
        return ">%04X".formatted(word);
    }
}
