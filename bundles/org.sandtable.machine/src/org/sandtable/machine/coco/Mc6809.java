package org.sandtable.machine.coco;

import org.sandtable.machine.HaltSignal;

/**
 * The Motorola MC6809E, an instruction at a time.
 *
 * <p>The opcode map is regular: the high digit gives the addressing mode and the low digit the operation. Cycles are
 * counted the same way, so an instruction's count is its operation's plus its mode's. Whatever the data sheet does not
 * define (an opcode, an indexed postbyte, a transfer between registers of unlike size) is a fault. The idle cycles'
 * reads are not made.
 */
final class Mc6809 {
    private static final int SWI3_VECTOR = 0xFFF2;
    private static final int SWI2_VECTOR = 0xFFF4;
    private static final int FIRQ_VECTOR = 0xFFF6;
    private static final int IRQ_VECTOR = 0xFFF8;
    private static final int SWI_VECTOR = 0xFFFA;
    private static final int NMI_VECTOR = 0xFFFC;

    // The pointer registers, numbered as in an indexed postbyte.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int U = 2;
    private static final int S = 3;

    // Push and pull postbytes.
    private static final int STACK_CC = 0x01;
    private static final int STACK_PC = 0x80;
    private static final int STACK_ALL = 0xFF;

    // Reasons not to go straight on to the next instruction. IRQ and FIRQ lie where their masks do in CC.
    private static final int IRQ = Alu.I;
    private static final int FIRQ = Alu.F;
    private static final int NMI = 0x100;
    private static final int HALT = 0x200;
    private static final int IN_SYNC = 0x400;
    private static final int IN_CWAI = 0x800;

    /** HALT came in an instruction's last cycle, so one more runs. Disk loops need that to store their last byte. */
    private static final int HALT_IS_NEW = 0x1000;

    private final Bus bus;
    private final Alu alu = new Alu();
    private final int[] pointers = new int[4];
    private int pc;
    private int a;
    private int b;
    private int dp;
    private int signals;
    private long cycles;
    private long deadline;
    private int instructionAddress;

    Mc6809(Bus bus) {
        this.bus = bus;
    }

    long cycles() {
        return cycles;
    }

    /** Where the instruction that is running, or ran last, begins. */
    int instructionAddress() {
        return instructionAddress;
    }

    int get(Register register) {
        return switch (register) {
            case PC -> pc;
            case A -> a;
            case B -> b;
            case D -> d();
            case X -> pointers[X];
            case Y -> pointers[Y];
            case U -> pointers[U];
            case S -> pointers[S];
            case DP -> dp;
            case CC -> alu.cc;
        };
    }

    void set(Register register, int value) {
        int bits = value & (1 << register.bits) - 1;
        switch (register) {
            case PC -> pc = bits;
            case A -> a = bits;
            case B -> b = bits;
            case D -> setD(bits);
            case X -> pointers[X] = bits;
            case Y -> pointers[Y] = bits;
            case U -> pointers[U] = bits;
            case S -> pointers[S] = bits;
            case DP -> dp = bits;
            case CC -> alu.cc = bits;
        }
    }

    /** Sets the levels of the three inputs that act for as long as they are asserted. */
    void drive(boolean irq, boolean firq, boolean halt) {
        if (halt && (signals & HALT) == 0) {
            signals |= HALT_IS_NEW;
        }
        signals = signals & ~(IRQ | FIRQ | HALT) | (irq ? IRQ : 0) | (firq ? FIRQ : 0) | (halt ? HALT : 0);
    }

    void triggerNmi() {
        signals |= NMI;
    }

    /** Sets the cycle count from which {@link #reachInstruction} begins nothing more. */
    void runUntil(long cycle) {
        deadline = cycle;
    }

    /** Takes interrupts and sits out waits. Returns whether an instruction is then due before the deadline. */
    boolean reachInstruction() {
        while (cycles < deadline) {
            if (signals == 0 || !answerSignals()) {
                return true;
            }
        }
        return false;
    }

    void execute() {
        signals &= ~HALT_IS_NEW;
        instructionAddress = pc;
        int opcode = bus.readOpcode(pc);
        pc = pc + 1 & 0xFFFF;
        switch (opcode >> 4) {
            case 0x0, 0x6, 0x7 -> modifyMemory(opcode);
            case 0x1, 0x3 -> miscellaneous(opcode);
            case 0x2 -> branch(3, (byte) fetch(), alu.holds(opcode));
            case 0x4 -> a = modify(opcode, a, 2);
            case 0x5 -> b = modify(opcode, b, 2);
            default -> registerAndMemory(opcode);
        }
    }

    void copyFrom(Mc6809 other) {
        for (Register register : Register.values()) {
            set(register, other.get(register));
        }
        signals = other.signals;
        cycles = other.cycles;
        instructionAddress = other.instructionAddress;
    }

    /** Returns whether that took any time. */
    private boolean answerSignals() {
        int unmasked = signals & ~alu.cc;
        if ((signals & (HALT | HALT_IS_NEW)) == HALT) {
            cycles = deadline;
        } else if ((signals & IN_SYNC) != 0 && (signals & (NMI | FIRQ | IRQ)) != 0) {
            signals &= ~IN_SYNC;
            cycles += 2;
        } else if ((unmasked & NMI) != 0) {
            signals &= ~NMI;
            interrupt(NMI_VECTOR, Alu.I | Alu.F);
        } else if ((unmasked & FIRQ) != 0) {
            interrupt(FIRQ_VECTOR, Alu.I | Alu.F);
        } else if ((unmasked & IRQ) != 0) {
            interrupt(IRQ_VECTOR, Alu.I);
        } else if ((signals & (IN_SYNC | IN_CWAI)) != 0) {
            cycles = deadline;
        } else {
            return false;
        }
        return true;
    }

    private void interrupt(int vector, int masks) {
        if ((signals & IN_CWAI) == 0) {
            cycles += 3;
            stackState(vector != FIRQ_VECTOR);
        }
        signals &= ~IN_CWAI;
        cycles += 4;
        alu.cc |= masks;
        pc = readWord(vector);
    }

    private void stackState(boolean entire) {
        alu.cc = entire ? alu.cc | Alu.E : alu.cc & ~Alu.E;
        push(S, entire ? STACK_ALL : STACK_PC | STACK_CC);
    }

    /** Rows 0, 6 and 7 of the opcode map. */
    private void modifyMemory(int opcode) {
        int address = opcode < 0x10 ? direct() : address(opcode);
        switch (opcode & 0x0F) {
            case 0xD -> modify(opcode, bus.read(address), 4); // TST
            case 0xE -> { // JMP
                cycles++;
                pc = address;
            }
            default -> bus.write(address, modify(opcode, bus.read(address), 4));
        }
    }

    private int modify(int opcode, int value, int cost) {
        cycles += cost;
        return switch (opcode & 0x0F) {
            case 0x0 -> alu.subtract(0, value, 0); // NEG
            case 0x3 -> alu.complement(value); // COM
            case 0x4 -> alu.shiftRight(value, 0); // LSR
            case 0x6 -> alu.shiftRight(value, alu.carry()); // ROR
            case 0x7 -> alu.shiftRight(value, value >> 7); // ASR
            case 0x8 -> alu.shiftLeft(value, 0); // ASL
            case 0x9 -> alu.shiftLeft(value, alu.carry()); // ROL
            case 0xA -> alu.count(value, -1); // DEC
            case 0xC -> alu.count(value, 1); // INC
            case 0xD -> alu.test(value); // TST
            case 0xF -> alu.clear(); // CLR
            default -> throw undocumented(opcode);
        };
    }

    /** Rows 1 and 3. */
    private void miscellaneous(int opcode) {
        switch (opcode) {
            case 0x10, 0x11 -> prefixed(opcode << 8 | fetch());
            case 0x12 -> cycles += 2; // NOP
            case 0x13 -> { // SYNC
                cycles += 2;
                signals |= IN_SYNC;
            }
            case 0x16 -> branch(5, fetchWord(), true); // LBRA
            case 0x17 -> call(9, relative(fetchWord())); // LBSR
            case 0x19 -> a = taking(2, alu.decimalAdjust(a)); // DAA
            case 0x1A -> alu.cc |= taking(3, fetch()); // ORCC
            case 0x1C -> alu.cc &= taking(3, fetch()); // ANDCC
            case 0x1D -> setD(taking(2, alu.signExtend(b))); // SEX
            case 0x1E -> transfer(taking(8, fetch()), true); // EXG
            case 0x1F -> transfer(taking(6, fetch()), false); // TFR
            case 0x30, 0x31 -> pointers[opcode & 1] = taking(2, alu.testZero(indexed())); // LEAX, LEAY
            case 0x32 -> pointers[S] = taking(2, indexed()); // LEAS
            case 0x33 -> pointers[U] = taking(2, indexed()); // LEAU
            case 0x34 -> push(S, taking(5, fetch())); // PSHS
            case 0x35 -> pull(S, taking(5, fetch())); // PULS
            case 0x36 -> push(U, taking(5, fetch())); // PSHU
            case 0x37 -> pull(U, taking(5, fetch())); // PULU
            case 0x39 -> pc = taking(3, pullWord(S)); // RTS
            case 0x3A -> pointers[X] = taking(3, pointers[X] + b & 0xFFFF); // ABX
            case 0x3B -> { // RTI
                alu.cc = taking(3, pullByte(S));
                pull(S, (alu.cc & Alu.E) != 0 ? STACK_ALL & ~STACK_CC : STACK_PC);
            }
            case 0x3C -> { // CWAI
                alu.cc &= taking(4, fetch());
                stackState(true);
                signals |= IN_CWAI;
            }
            case 0x3D -> setD(taking(11, alu.multiply(a, b))); // MUL
            case 0x3F -> interrupt(SWI_VECTOR, Alu.I | Alu.F); // SWI
            default -> throw undocumented(opcode);
        }
    }

    /** Rows 8 to F. Bit 6 of the opcode chooses between A and B, or between two operations on words. */
    private void registerAndMemory(int opcode) {
        switch (opcode & 0xCF) {
            case 0x83 -> setD(taking(4, alu.subtractWords(d(), wordOperand(opcode)))); // SUBD
            case 0xC3 -> setD(taking(4, alu.addWords(d(), wordOperand(opcode)))); // ADDD
            case 0x87 -> store(opcode, a); // STA
            case 0xC7 -> store(opcode, b); // STB
            case 0x8C -> compareWord(opcode, Register.X); // CMPX
            case 0xCC -> setD(loadWord(opcode)); // LDD
            case 0x8D -> { // BSR, JSR
                if (isImmediate(opcode)) {
                    call(7, relative((byte) fetch()));
                } else {
                    call(5, address(opcode));
                }
            }
            case 0xCD -> storeWord(opcode, Register.D); // STD
            case 0x8E -> pointers[X] = loadWord(opcode); // LDX
            case 0xCE -> pointers[U] = loadWord(opcode); // LDU
            case 0x8F -> storeWord(opcode, Register.X); // STX
            case 0xCF -> storeWord(opcode, Register.U); // STU
            default -> {
                int operand = taking(2, isImmediate(opcode) ? fetch() : bus.read(address(opcode)));
                if (opcode < 0xC0) {
                    a = accumulate(opcode, a, operand);
                } else {
                    b = accumulate(opcode, b, operand);
                }
            }
        }
    }

    private int accumulate(int opcode, int accumulator, int operand) {
        return switch (opcode & 0x0F) {
            case 0x0 -> alu.subtract(accumulator, operand, 0); // SUB
            case 0x1 -> { // CMP
                alu.subtract(accumulator, operand, 0);
                yield accumulator;
            }
            case 0x2 -> alu.subtract(accumulator, operand, alu.carry()); // SBC
            case 0x4 -> alu.test(accumulator & operand); // AND
            case 0x5 -> { // BIT
                alu.test(accumulator & operand);
                yield accumulator;
            }
            case 0x6 -> alu.test(operand); // LD
            case 0x8 -> alu.test(accumulator ^ operand); // EOR
            case 0x9 -> alu.add(accumulator, operand, alu.carry()); // ADC
            case 0xA -> alu.test(accumulator | operand); // OR
            default -> alu.add(accumulator, operand, 0); // ADD
        };
    }

    /** Pages 2 and 3. The prefix costs one cycle. */
    private void prefixed(int opcode) {
        cycles++;
        if (opcode > 0x1020 && opcode < 0x1030) {
            boolean taken = alu.holds(opcode);
            branch(taken ? 5 : 4, fetchWord(), taken);
            return;
        }
        switch ((opcode & 0x80) == 0 ? opcode : opcode & 0xFFCF) {
            case 0x103F -> interrupt(SWI2_VECTOR, 0); // SWI2
            case 0x113F -> interrupt(SWI3_VECTOR, 0); // SWI3
            case 0x1083 -> compareWord(opcode, Register.D); // CMPD
            case 0x108C -> compareWord(opcode, Register.Y); // CMPY
            case 0x1183 -> compareWord(opcode, Register.U); // CMPU
            case 0x118C -> compareWord(opcode, Register.S); // CMPS
            case 0x108E -> pointers[Y] = loadWord(opcode); // LDY
            case 0x10CE -> pointers[S] = loadWord(opcode); // LDS
            case 0x108F -> storeWord(opcode, Register.Y); // STY
            case 0x10CF -> storeWord(opcode, Register.S); // STS
            default -> throw undocumented(opcode);
        }
    }

    private int loadWord(int opcode) {
        return taking(3, alu.testWord(wordOperand(opcode)));
    }

    private void store(int opcode, int value) {
        bus.write(taking(2, address(opcode)), alu.test(value));
    }

    /** The register is read after the address is formed, so {@code STX ,X++} stores the stepped X. */
    private void storeWord(int opcode, Register register) {
        int address = taking(3, address(opcode));
        int value = alu.testWord(get(register));
        bus.write(address, value >> 8);
        bus.write(address + 1 & 0xFFFF, value & 0xFF);
    }

    private void compareWord(int opcode, Register register) {
        int operand = taking(4, wordOperand(opcode));
        alu.subtractWords(get(register), operand);
    }

    private void branch(int cost, int offset, boolean taken) {
        cycles += cost;
        if (taken) {
            pc = relative(offset);
        }
    }

    /** The cost includes stacking the return address. */
    private void call(int cost, int address) {
        cycles += cost - 2;
        pushWord(S, pc);
        pc = address;
    }

    private void transfer(int postbyte, boolean bothWays) {
        Register from = Register.withCode(postbyte >> 4);
        Register to = Register.withCode(postbyte & 0x0F);
        if (from == null || to == null || from.bits != to.bits) {
            throw HaltSignal.fault("Undocumented register pair $%02X", postbyte);
        }
        int replaced = get(to);
        set(to, get(from));
        if (bothWays) {
            set(from, replaced);
        }
    }

    private void push(int stack, int postbyte) {
        for (int bit = 7; bit >= 0; bit--) {
            if ((postbyte >> bit & 1) != 0) {
                Register register = stacked(stack, bit);
                if (register.bits == 8) {
                    pushByte(stack, get(register));
                } else {
                    pushWord(stack, get(register));
                }
            }
        }
    }

    private void pull(int stack, int postbyte) {
        for (int bit = 0; bit <= 7; bit++) {
            if ((postbyte >> bit & 1) != 0) {
                Register register = stacked(stack, bit);
                set(register, register.bits == 8 ? pullByte(stack) : pullWord(stack));
            }
        }
    }

    private static Register stacked(int stack, int postbyteBit) {
        return switch (postbyteBit) {
            case 0 -> Register.CC;
            case 1 -> Register.A;
            case 2 -> Register.B;
            case 3 -> Register.DP;
            case 4 -> Register.X;
            case 5 -> Register.Y;
            case 6 -> stack == S ? Register.U : Register.S;
            default -> Register.PC;
        };
    }

    private void pushWord(int stack, int value) {
        pushByte(stack, value & 0xFF);
        pushByte(stack, value >> 8);
    }

    private void pushByte(int stack, int value) {
        bus.write(taking(1, decrement(stack, 1)), value);
    }

    private int pullWord(int stack) {
        return pullByte(stack) << 8 | pullByte(stack);
    }

    private int pullByte(int stack) {
        return bus.read(taking(1, increment(stack, 1)));
    }

    private static boolean isImmediate(int opcode) {
        return (opcode & 0x30) == 0;
    }

    private int wordOperand(int opcode) {
        return isImmediate(opcode) ? fetchWord() : readWord(address(opcode));
    }

    private int address(int opcode) {
        return switch (opcode & 0x30) {
            case 0x10 -> direct();
            case 0x20 -> indexed();
            case 0x30 -> taking(3, fetchWord());
            default -> throw undocumented(opcode);
        };
    }

    private int direct() {
        return taking(2, dp << 8 | fetch());
    }

    private int indexed() {
        int postbyte = taking(2, fetch());
        int pointer = postbyte >> 5 & 3;
        int base = pointers[pointer];
        if (postbyte < 0x80) {
            return taking(1, base + (postbyte << 27 >> 27) & 0xFFFF); // five-bit n,R
        }
        int address =
                switch (postbyte == 0x9F ? postbyte : postbyte & 0x1F) {
                    case 0x00 -> taking(2, increment(pointer, 1)); // ,R+
                    case 0x01, 0x11 -> taking(3, increment(pointer, 2)); // ,R++
                    case 0x02 -> taking(2, decrement(pointer, 1)); // ,-R
                    case 0x03, 0x13 -> taking(3, decrement(pointer, 2)); // ,--R
                    case 0x04, 0x14 -> base; // ,R
                    case 0x05, 0x15 -> taking(1, base + (byte) b); // B,R
                    case 0x06, 0x16 -> taking(1, base + (byte) a); // A,R
                    case 0x08, 0x18 -> taking(1, base + (byte) fetch()); // eight-bit n,R
                    case 0x09, 0x19 -> taking(4, base + fetchWord()); // sixteen-bit n,R
                    case 0x0B, 0x1B -> taking(4, base + d()); // D,R
                    case 0x0C, 0x1C -> taking(1, relative((byte) fetch())); // eight-bit n,PCR
                    case 0x0D, 0x1D -> taking(5, relative(fetchWord())); // sixteen-bit n,PCR
                    case 0x9F -> taking(2, fetchWord()); // [n]
                    default -> throw HaltSignal.fault("Undocumented indexed postbyte $%02X", postbyte);
                };
        return (postbyte & 0x10) == 0 ? address & 0xFFFF : taking(3, readWord(address & 0xFFFF));
    }

    /** Returns the pointer as it was. */
    private int increment(int pointer, int step) {
        int before = pointers[pointer];
        pointers[pointer] = before + step & 0xFFFF;
        return before;
    }

    /** Returns the pointer as it becomes. */
    private int decrement(int pointer, int step) {
        pointers[pointer] = pointers[pointer] - step & 0xFFFF;
        return pointers[pointer];
    }

    private int relative(int offset) {
        return pc + offset & 0xFFFF;
    }

    /** Spends cycles on the way to a value. */
    private int taking(int cost, int value) {
        cycles += cost;
        return value;
    }

    private int fetch() {
        int value = bus.read(pc);
        pc = pc + 1 & 0xFFFF;
        return value;
    }

    private int fetchWord() {
        return fetch() << 8 | fetch();
    }

    private int readWord(int address) {
        return bus.read(address) << 8 | bus.read(address + 1 & 0xFFFF);
    }

    private int d() {
        return a << 8 | b;
    }

    private void setD(int value) {
        a = value >> 8;
        b = value & 0xFF;
    }

    private static HaltSignal undocumented(int opcode) {
        return HaltSignal.fault("Undocumented opcode $%02X", opcode);
    }
}
