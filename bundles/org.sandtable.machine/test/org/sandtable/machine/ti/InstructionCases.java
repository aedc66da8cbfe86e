package org.sandtable.machine.ti;

import static org.sandtable.machine.ti.InstructionCase.OVERLAP;
import static org.sandtable.machine.ti.InstructionCase.TRAP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ObjIntConsumer;
import org.sandtable.machine.ti.InstructionCase.Mode;

/** Cases for every instruction but IDLE. A case's number picks its addressing modes, so that all of them come up. */
final class InstructionCases {
    private static final int EMPTY_SLOT = 0x1240;
    private static final int KEYBOARD_ROWS = 6;

    /** For X: INC R2, A R1,R2, MOVB R1,R2, LI R2, SLA R2,3, JMP and JEQ over a word. */
    private static final int[] EXECUTED = {0x0582, 0xA081, 0xD081, 0x0202, 0x0A32, 0x1001, 0x1301};

    private final Random random = new Random(9900);
    private final List<InstructionCase> cases = new ArrayList<>();

    private InstructionCases() {}

    static List<InstructionCase> all() {
        var all = new InstructionCases();
        all.addArithmetic();
        all.addControl();
        all.addInputAndOutput();
        return all.cases;
    }

    private void addArithmetic() {
        add("SZC SZCB S SB C CB A AB MOV MOVB SOC SOCB", 0x4000, 0x1000, 100, this::twoOperands);
        add("COC CZC XOR", 0x2000, 0x400, 40, this::operandAndRegister);
        add("MPY DIV", 0x3800, 0x400, 150, this::operandAndRegister);
        add("CLR NEG INV INC INCT DEC DECT", 0x04C0, 0x40, 60, this::oneOperand);
        add("SWPB SETO ABS", 0x06C0, 0x40, 60, this::oneOperand);
        add("SRA SRL SLA SRC", 0x0800, 0x100, 96, (c, n) -> c.addBits(Math.max(0, n % 24 - 8) << 4 | register()));
        add("LI AI ANDI ORI CI", 0x0200, 0x20, 40, (c, n) -> {
            c.addBits(register());
            c.addWord(c.value());
        });
    }

    private void addControl() {
        int[] displacements = {0xFE, 0, 2};
        add("JMP JLT JLE JEQ JHE JGT JNE JNC JOC JNO JL JH JOP", 0x1000, 0x100, 24, (c, n) -> {
            c.addBits(displacements[n % 3]);
            // MAME's JH and JLE overlook EQ when L> is set, against the data manual.
            if (List.of("JH", "JLE").contains(c.name) && (c.status & Alu.EQUAL) != 0) {
                c.status &= ~Alu.LOGICAL_GREATER;
            }
        });
        add("STWP STST", 0x02A0, 0x20, 8, (c, n) -> c.addBits(register()));
        add("LWPI", 0x02E0, 0, 8, (c, n) -> c.addWord(c.workspace - OVERLAP + n % 2));
        add("LIMI", 0x0300, 0, 8, (c, n) -> c.addWord(c.value()));
        add("RSET", 0x0360, 0, 4, (c, n) -> c.status &= ~Alu.INTERRUPT_MASK); // MAME's leaves the mask as it is
        add("CKON CKOF LREX", 0x03A0, 0x20, 4, (c, n) -> {});
        add("RTWP", 0x0380, 0, 12, (c, n) -> {
            c.registers[13] = c.workspace - OVERLAP + n % 2;
            c.registers[14] = c.codeAddress + n / 2 % 2;
        });
        add("B BL", 0x0440, 0x240, 30, (c, n) -> operandHolding(c, n, TRAP, TRAP));
        add("BLWP", 0x0400, 0, 30, (c, n) -> operandHolding(c, n, c.workspace - OVERLAP, c.codeAddress));
        add("X", 0x0480, 0, 70, (c, n) -> operandHolding(c, n, EXECUTED[n % EXECUTED.length], 0));
        add("XOP", 0x2C00, 0, 30, (c, n) -> {
            c.addBits(1 + random.nextInt(15) << 6);
            oneOperand(c, n);
        });
    }

    private void addInputAndOutput() {
        add("LDCR STCR", 0x3000, 0x400, 80, (c, n) -> {
            int count = n % 16;
            boolean readsKeys = c.name.equals("STCR") && count >= 1 && count <= 8 && n < 48;
            c.addBits(count << 6);
            operand(c, n, random.nextInt(12), c.someDataAddress());
            c.registers[12] = readsKeys ? KEYBOARD_ROWS : EMPTY_SLOT;
        });
        add("SBO SBZ TB", 0x1D00, 0x100, 12, (c, n) -> {
            c.addBits(n % 8 - 4 & 0xFF);
            c.registers[12] = c.name.equals("TB") && n % 2 == 0 ? KEYBOARD_ROWS + 8 : EMPTY_SLOT;
        });
        add("VDP", 0xD800, 0, 8, (c, n) -> c.addWord(0x8C00));
        add("SOUND", 0xD800, 0, 16, (c, n) -> c.addWord(0x8400));
    }

    private void add(String names, int firstOpcode, int step, int count, ObjIntConsumer<InstructionCase> complete) {
        int opcode = firstOpcode;
        for (String name : names.split(" ")) {
            for (int number = 0; number < count; number++) {
                var next = new InstructionCase(name, opcode, random);
                complete.accept(next, number);
                cases.add(next);
            }
            opcode += step;
        }
    }

    private void twoOperands(InstructionCase c, int number) {
        int source = register();
        int destination = random.nextInt(6) == 0 ? source : register();
        int from = c.someDataAddress();
        int to = c.someDataAddress();
        c.aim(mode(number), source, from);
        c.aim(mode(number / 5), destination, to);
        c.addOperand(0, mode(number), source, from);
        c.addOperand(6, mode(number / 5), destination, to);
    }

    private void operandAndRegister(InstructionCase c, int number) {
        c.addBits(register() << 6);
        oneOperand(c, number);
    }

    private void oneOperand(InstructionCase c, int number) {
        operand(c, number, register(), c.someDataAddress());
    }

    private void operandHolding(InstructionCase c, int number, int first, int second) {
        int register = random.nextInt(8);
        Arrays.setAll(c.data, i -> i % 2 == 0 ? first : second);
        c.registers[register] = first;
        c.registers[register + 1] = second;
        operand(c, number, register, c.dataAddress + random.nextInt(2));
    }

    private static void operand(InstructionCase c, int number, int register, int address) {
        c.aim(mode(number), register, address);
        c.addOperand(0, mode(number), register, address);
    }

    private static Mode mode(int number) {
        return Mode.values()[number % Mode.values().length];
    }

    private int register() {
        return random.nextInt(16);
    }
}
