package org.sandtable.machine.coco;

import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * One instruction in a cell of memory that holds all it needs: code that loads every register, the instruction, its
 * operand and stack, and jumps to the next cell wherever the instruction may land.
 */
final class InstructionCase {
    static final int SIZE = 64;
    static final int INSTRUCTION = 9;

    private static final int PAD_BEFORE = 6;
    private static final int PAD_AFTER = 17;
    private static final int POINTER = 20;
    private static final int OPERAND = 22;
    private static final int FRAME = 32;
    private static final int STACK = 44;

    private static final int[] EDGES = {0x00, 0x01, 0x0F, 0x10, 0x7F, 0x80, 0x81, 0xFE, 0xFF};
    private static final List<Register> POINTERS = List.of(Register.X, Register.Y, Register.U, Register.S);

    /** The variant is the postbyte, or for a branch the flags. */
    record Form(int opcode, int variant) {}

    private final ByteBuffer cell = ByteBuffer.allocate(SIZE);
    private final Map<Register, Integer> registers = new EnumMap<>(Register.class);
    private final Random random;
    private final int base;
    private final int pad;

    /** The registers are pulled from one stack, which so ends up at {@link #STACK}; the other may be set freely. */
    private Register freePointer = Register.U;

    private InstructionCase(int base, Random random) {
        this.base = base;
        this.random = random;
        pad = base + (random.nextBoolean() ? PAD_BEFORE : PAD_AFTER);
        for (int i = 0; i < SIZE; i++) {
            cell.put(i, (byte) edgyByte());
        }
        for (Register register : Register.values()) {
            registers.put(register, edgyByte() << 8 | edgyByte());
        }
        registers.put(Register.CC, random.nextInt(256));
    }

    static byte[] assemble(Form form, int base, int next, Random random) {
        var built = new InstructionCase(base, random);
        built.instruction(form.opcode(), form.variant());
        built.surround(next);
        return built.cell.array();
    }

    static boolean isIndexed(int opcode) {
        int row = opcode >> 4 & 0xF;
        return row == 0x6 || row == 0xA || row == 0xE || opcode >= 0x30 && opcode <= 0x33;
    }

    static boolean isBranch(int opcode) {
        return (opcode & 0xF0) == 0x20;
    }

    private void instruction(int opcode, int variant) {
        cell.position(INSTRUCTION);
        if (opcode > 0xFF) {
            put(opcode >> 8);
        }
        put(opcode);
        int row = opcode >> 4 & 0xF;
        boolean jumps = List.of(0x0E, 0x6E, 0x7E, 0x9D, 0xAD, 0xBD).contains(opcode);
        int target = jumps ? pad : base + OPERAND;
        if (isBranch(opcode) || opcode == 0x16 || opcode == 0x17 || opcode == 0x8D) {
            registers.put(Register.CC, registers.get(Register.CC) & 0xF0 | variant & 0x0F);
            relative(pad, opcode > 0xFF || opcode < 0x20);
        } else if (isIndexed(opcode)) {
            indexed(opcode == 0xAD && variant != 0x9F ? variant & ~0x40 : variant, target); // JSR needs its stack
        } else if (row == 0x0 || row == 0x9 || row == 0xD) {
            registers.put(Register.DP, target >> 8);
            put(target);
        } else if (row == 0x7 || row == 0xB || row == 0xF) {
            putWord(target);
        } else if (row == 0x8 || row == 0xC) {
            put(edgyByte());
            if ((opcode & 0xF) == 3 || (opcode & 0xF) >= 0xC) {
                put(edgyByte());
            }
        } else {
            miscellaneous(opcode, variant);
        }
    }

    private void miscellaneous(int opcode, int variant) {
        switch (opcode) {
            case 0x19 -> registers.put(Register.D, variant << 8);
            case 0x1A, 0x1C -> put(variant);
            case 0x1E, 0x1F -> {
                put(variant);
                int other = variant >> 4 == 5 ? variant & 0xF : variant >> 4;
                if (variant != 0x55 && (variant >> 4 == 5 || (variant & 0xF) == 5)) {
                    set(other == 0 ? Register.D : POINTERS.get(other - 1), pad);
                }
            }
            case 0x34, 0x35, 0x36, 0x37 -> {
                put(variant);
                freePointer = opcode < 0x36 ? Register.U : Register.S;
                stackPad(Integer.bitCount(variant & 0x7F) + Integer.bitCount(variant & 0x70));
            }
            case 0x39 -> stackPad(0);
            case 0x3B -> stackPad(cell.get(STACK) < 0 ? 10 : 1);
            default -> {
                // The rest work on registers alone.
            }
        }
    }

    private void indexed(int postbyte, int target) {
        put(postbyte);
        Register pointer = POINTERS.get(postbyte >> 5 & 3);
        if (postbyte < 0x80) {
            set(pointer, target - (postbyte & 0x0F) + (postbyte & 0x10));
            return;
        }
        cell.putShort(POINTER, (short) target);
        int address = (postbyte & 0x10) == 0 ? target : base + POINTER;
        int d = registers.get(Register.D);
        int offset = edgyByte() << 8 | edgyByte();
        switch (postbyte & 0x0F) {
            case 0x2, 0x3 -> set(pointer, address + (postbyte & 0x0F) - 1);
            case 0x5 -> set(pointer, address - (byte) d);
            case 0x6 -> set(pointer, address - (byte) (d >> 8));
            case 0x8 -> {
                put(offset);
                set(pointer, address - (byte) offset);
            }
            case 0x9 -> {
                putWord(offset);
                set(pointer, address - offset);
            }
            case 0xB -> set(pointer, address - d);
            case 0xC, 0xD -> relative(address, (postbyte & 1) != 0);
            case 0xF -> putWord(address);
            default -> set(pointer, address);
        }
    }

    private void surround(int next) {
        for (int at : new int[] {cell.position(), PAD_BEFORE, PAD_AFTER}) {
            cell.put(at, (byte) 0x7E).putShort(at + 1, (short) next); // JMP
        }
        boolean fromS = freePointer == Register.U;
        cell.position(0);
        putWord(fromS ? 0x10CE : 0x12CE); // LDS, or NOP and LDU
        putWord(base + FRAME);
        putWord(fromS ? 0x35FF : 0x37FF); // PULS or PULU everything
        cell.position(FRAME);
        put(registers.get(Register.CC));
        putWord(registers.get(Register.D));
        put(registers.get(Register.DP));
        List.of(Register.X, Register.Y, freePointer).forEach(register -> putWord(registers.get(register)));
        putWord(base + INSTRUCTION);
    }

    private void set(Register register, int value) {
        registers.put(register, value);
        if (register == Register.S) {
            freePointer = Register.S;
        }
    }

    private void stackPad(int depth) {
        cell.putShort(STACK + depth, (short) pad);
    }

    private void relative(int address, boolean wide) {
        int offset = address - base - cell.position();
        if (wide) {
            putWord(offset - 2);
        } else {
            put(offset - 1);
        }
    }

    private int edgyByte() {
        return random.nextInt(3) == 0 ? random.nextInt(256) : EDGES[random.nextInt(EDGES.length)];
    }

    private void put(int value) {
        cell.put((byte) value);
    }

    private void putWord(int value) {
        cell.putShort((short) value);
    }
}
