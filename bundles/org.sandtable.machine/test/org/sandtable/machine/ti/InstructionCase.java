package org.sandtable.machine.ti;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;

/**
 * One instruction with a workspace and four words of data, all drawn by chance with a leaning to edge values. Each of
 * the three lies in the scratchpad or in the expansion. Wherever the instruction may go next there is a {@link #TRAP}.
 */
final class InstructionCase {
    enum Mode {
        REGISTER,
        INDIRECT,
        SYMBOLIC,
        INDEXED,
        INCREMENT
    }

    /** {@code XOP R0,0}: a single word that saves WP, PC and ST, whatever the workspace. */
    static final int TRAP = 0x2C00;

    /** MPY and DIV on R15 use the word after it. */
    static final int WORKSPACE_WORDS = 17;

    static final int DATA_WORDS = 4;
    static final int CODE_WORDS = 6;
    static final int HEADER_WORDS = 5;
    static final int BYTES = 2 * (HEADER_WORDS + WORKSPACE_WORDS + DATA_WORDS + CODE_WORDS);
    static final int FAST_WORKSPACE = 0x8320;
    static final int SLOW_WORKSPACE = 0x2020;

    /** A second workspace begins this far below the first, so that what is saved in it is seen too. */
    static final int OVERLAP = 4;

    private static final int[] EDGES = {
        0, 1, 2, 0x7F, 0x80, 0xFF, 0x100, 0x4000, 0x7F00, 0x7FFE, 0x7FFF, 0x8000, 0x8001, 0xC000, 0xFF00, 0xFFFE, 0xFFFF
    };

    final String name;
    final Random random;
    final int workspace;
    final int dataAddress;
    final int codeAddress;
    final int[] registers = new int[WORKSPACE_WORDS];
    final int[] data = new int[DATA_WORDS];
    int status;
    private final int[] code = new int[CODE_WORDS];
    private int codeLength = 2;

    InstructionCase(String name, int opcode, Random random) {
        this.name = name;
        this.random = random;
        workspace = random.nextBoolean() ? FAST_WORKSPACE : SLOW_WORKSPACE;
        dataAddress = random.nextBoolean() ? 0x8350 : 0x2050;
        codeAddress = random.nextBoolean() ? 0x8360 : 0x2060;
        status = random.nextInt(0x10000);
        Arrays.setAll(registers, i -> value());
        Arrays.setAll(data, i -> value());
        Arrays.fill(code, TRAP);
        code[1] = opcode;
    }

    int value() {
        return random.nextBoolean() ? EDGES[random.nextInt(EDGES.length)] : random.nextInt(0x10000);
    }

    int opcode() {
        return code[1];
    }

    void addBits(int bits) {
        code[1] |= bits;
    }

    void addWord(int word) {
        code[codeLength++] = word;
    }

    /** Any byte of the data but the last word, which is left for an operand pushed on by an increment. */
    int someDataAddress() {
        return dataAddress + random.nextInt(2 * DATA_WORDS - 2);
    }

    /** Points the register at the address, if the mode reads it as one. Do this before any {@link #addOperand}. */
    void aim(Mode mode, int register, int address) {
        if (mode == Mode.INDIRECT || mode == Mode.INCREMENT) {
            registers[register] = address;
        }
    }

    void addOperand(int shift, Mode mode, int register, int address) {
        int bits =
                switch (mode) {
                    case REGISTER -> register;
                    case INDIRECT -> 0x10 | register;
                    case SYMBOLIC -> 0x20;
                    case INDEXED -> 0x20 | register;
                    case INCREMENT -> 0x30 | register;
                };
        addBits(bits << shift);
        if (bits >> 4 == 2) {
            addWord(address - (bits == 0x20 ? 0 : registers[register]));
        }
    }

    /** WP, PC and ST; where the data and the code go; the workspace, the data and the code. */
    byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(BYTES);
        int[] header = {workspace, codeAddress + 2, status, dataAddress, codeAddress};
        for (int[] words : new int[][] {header, registers, data, code}) {
            Arrays.stream(words).forEach(word -> bytes.putChar((char) word));
        }
        return bytes.array();
    }
}
