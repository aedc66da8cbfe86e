package org.sandtable.machine.coco;

import org.sandtable.machine.WaitLoop;
import org.sandtable.machine.coco.Instruction.Indexing;
import org.sandtable.machine.coco.Registers.Cell;

/**
 * The Motorola MC6809E, an instruction at a time. {@link Decoder} has the opcode map and the cycle counts. The idle
 * cycles' reads are not made.
 */
final class Mc6809 {
    private static final int SWI3_VECTOR = 0xFFF2;
    private static final int SWI2_VECTOR = 0xFFF4;
    private static final int FIRQ_VECTOR = 0xFFF6;
    private static final int IRQ_VECTOR = 0xFFF8;
    private static final int SWI_VECTOR = 0xFFFA;
    private static final int NMI_VECTOR = 0xFFFC;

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

    final Registers registers = new Registers();
    final WaitLoop waitLoop = new WaitLoop();
    private final Alu alu = registers.alu;
    private final Bus bus;
    private final InstructionCache decoded;
    private int signals;
    private long cycles;
    private long deadline;

    /** How far {@link #runFrom} may go without looking at the signals: the deadline, or 0. */
    private long limit;

    private long stepBegan;
    private int instructionAddress;

    Mc6809(Bus bus, InstructionCache decoded) {
        this.bus = bus;
        this.decoded = decoded;
    }

    long cycles() {
        return cycles;
    }

    /** The cycle count before the instruction or interrupt that is under way. */
    long stepBegan() {
        return stepBegan;
    }

    /** Where the instruction that is running, or ran last, begins. */
    int instructionAddress() {
        return instructionAddress;
    }

    int get(Register register) {
        return registers.get(register);
    }

    void set(Register register, int value) {
        registers.set(register, value);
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
        limit = 0;
        waitLoop.disturb();
    }

    /** Is told of a read that has no effect, from a register that will not change before the deadline. */
    void poll() {
        long others = (long) registers.allButPointers() << 32 | (long) instructionAddress << 16 | signals;
        cycles += waitLoop.poll(registers.pointers(), others, cycles, deadline);
    }

    /** Takes interrupts and sits out waits. Returns whether an instruction is then due before the deadline. */
    boolean reachInstruction() {
        while (cycles < deadline) {
            stepBegan = cycles;
            if (signals == 0 || !answerSignals()) {
                return true;
            }
        }
        return false;
    }

    /** Runs the instruction that is due. */
    void execute() {
        runFrom(fetch(), true);
    }

    /** Runs to the deadline. */
    void run() {
        while (reachInstruction()) {
            runFrom(fetch(), false);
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
        int unmasked = signals & ~alu.modes;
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
        alu.modes |= masks;
        registers.pc = bus.readWord(vector);
    }

    private void stackState(boolean entire) {
        alu.modes = entire ? alu.modes | Alu.E : alu.modes & ~Alu.E;
        push(registers.s, entire ? STACK_ALL : STACK_PC | STACK_CC);
    }

    private Instruction fetch() {
        signals &= ~HALT_IS_NEW;
        instructionAddress = registers.pc;
        Instruction known = decoded.at(registers.pc);
        return known != null ? known : bus.decode(registers.pc);
    }

    /**
     * Goes on while the next instruction is known and nothing else is due. The loop and the common operations are in
     * one method, since Java would not inline so large a switch.
     */
    private void runFrom(Instruction first, boolean once) {
        limit = once || (signals & ~alu.modes) != 0 ? 0 : deadline;
        Instruction[] known = decoded.byAddress();
        Instruction op = first;
        int pc = registers.pc;
        do {
            instructionAddress = pc;
            stepBegan = cycles;
            pc = op.end;
            cycles += op.cycles;
            Cell register = op.register;
            switch (op.operation) {
                case 0x00, 0x03, 0x04, 0x06, 0x07, 0x08, 0x09, 0x0A, 0x0C, 0x0D, 0x0F -> modify(op);

                case 0x0E, 0x20 -> pc = addressOf(op); // JMP, BRA
                case 0x22 -> pc = branch(op, !alu.carries() && !alu.isZero()); // BHI
                case 0x23 -> pc = branch(op, alu.carries() || alu.isZero()); // BLS
                case 0x24 -> pc = branch(op, !alu.carries()); // BCC
                case 0x25 -> pc = branch(op, alu.carries()); // BCS
                case 0x26 -> pc = branch(op, !alu.isZero()); // BNE
                case 0x27 -> pc = branch(op, alu.isZero()); // BEQ
                case 0x28 -> pc = branch(op, !alu.overflows()); // BVC
                case 0x29 -> pc = branch(op, alu.overflows()); // BVS
                case 0x2A -> pc = branch(op, !alu.isNegative()); // BPL
                case 0x2B -> pc = branch(op, alu.isNegative()); // BMI
                case 0x2C -> pc = branch(op, !alu.isLess()); // BGE
                case 0x2D -> pc = branch(op, alu.isLess()); // BLT
                case 0x2E -> pc = branch(op, !alu.isLess() && !alu.isZero()); // BGT
                case 0x2F -> pc = branch(op, alu.isLess() || alu.isZero()); // BLE
                case 0x8D -> pc = call(addressOf(op), pc); // JSR
                case 0x39 -> pc = pullWord(registers.s); // RTS

                case 0x30, 0x31 -> register.value = alu.testZero(addressOf(op)); // LEAX, LEAY
                case 0x32, 0x33 -> register.value = addressOf(op); // LEAS, LEAU

                case 0x80 -> register.value = alu.subtract(register.value, operand(op), 0); // SUB
                case 0x81 -> alu.subtract(register.value, operand(op), 0); // CMP
                case 0x82 -> register.value = alu.subtract(register.value, operand(op), alu.carry()); // SBC
                case 0x84 -> register.value = alu.test(register.value & operand(op)); // AND
                case 0x85 -> alu.test(register.value & operand(op)); // BIT
                case 0x86 -> register.value = alu.test(operand(op)); // LD
                case 0x87 -> bus.write(addressOf(op), alu.test(register.value)); // ST
                case 0x88 -> register.value = alu.test(register.value ^ operand(op)); // EOR
                case 0x89 -> register.value = alu.add(register.value, operand(op), alu.carry()); // ADC
                case 0x8A -> register.value = alu.test(register.value | operand(op)); // OR
                case 0x8B -> register.value = alu.add(register.value, operand(op), 0); // ADD

                case 0x83 -> registers.setD(alu.subtractWords(registers.d(), wordOperand(op))); // SUBD
                case 0xC3 -> registers.setD(alu.addWords(registers.d(), wordOperand(op))); // ADDD
                case 0xCC -> registers.setD(alu.testWord(wordOperand(op))); // LDD
                case 0x8C -> compareWith(wordOperand(op), register); // CMP
                case 0x8E -> register.value = alu.testWord(wordOperand(op)); // LD
                case 0x8F -> bus.writeWord(addressOf(op), alu.testWord(word(register))); // ST

                default -> {
                    registers.pc = pc;
                    other(op.operation, register, op.offset);
                    pc = registers.pc;
                    if (signals != 0) {
                        limit = 0;
                    }
                }
            }
            op = known[pc];
        } while (cycles < limit && op != null);
        registers.pc = pc;
    }

    /** This comes before any register is read, so {@code STX ,X++} stores the stepped X. */
    private int addressOf(Instruction op) {
        int address = op.base.value + op.offset & 0xFFFF;
        Indexing indexing = op.indexing;
        if (indexing == null) {
            return address;
        }
        if (indexing.step() != 0) {
            op.base.increment(indexing.step());
        } else if (indexing.accumulator() != null) {
            address = address + registers.asOffset(indexing.accumulator()) & 0xFFFF;
        }
        return indexing.indirect() ? bus.readWord(address) : address;
    }

    private int operand(Instruction op) {
        return op.immediate ? op.offset : bus.read(addressOf(op));
    }

    private int wordOperand(Instruction op) {
        return op.immediate ? op.offset : bus.readWord(addressOf(op));
    }

    private void compareWith(int operand, Cell register) {
        alu.subtractWords(word(register), operand);
    }

    /** Even CLR reads what it is about to replace. */
    private void modify(Instruction op) {
        if (op.register != null) {
            op.register.value = modified(op.operation, op.register.value);
        } else {
            int address = addressOf(op);
            int result = modified(op.operation, bus.read(address));
            if (op.operation != 0x0D) {
                bus.write(address, result);
            }
        }
    }

    private int modified(int operation, int value) {
        return switch (operation) {
            case 0x00 -> alu.subtract(0, value, 0); // NEG
            case 0x03 -> alu.complement(value); // COM
            case 0x04 -> alu.shiftRight(value, 0); // LSR
            case 0x06 -> alu.shiftRight(value, alu.carry()); // ROR
            case 0x07 -> alu.shiftRight(value, value >> 7); // ASR
            case 0x08 -> alu.shiftLeft(value, 0); // ASL
            case 0x09 -> alu.shiftLeft(value, alu.carry()); // ROL
            case 0x0A -> alu.count(value, -1); // DEC
            case 0x0C -> alu.count(value, 1); // INC
            case 0x0D -> alu.test(value); // TST
            default -> alu.subtract(0, 0, 0); // CLR
        };
    }

    private int word(Cell register) {
        return register == null ? registers.d() : register.value;
    }

    private int branch(Instruction op, boolean taken) {
        if (!taken) {
            return op.end;
        }
        cycles += op.cyclesIfTaken;
        return op.offset & 0xFFFF;
    }

    private int call(int address, int from) {
        pushWord(registers.s, from);
        return address;
    }

    private void other(int opcode, Cell register, int operand) {
        switch (opcode) {
            case 0x13 -> signals |= IN_SYNC; // SYNC
            case 0x19 -> registers.a.value = alu.decimalAdjust(registers.a.value); // DAA
            case 0x1A -> alu.setCc(alu.cc() | operand); // ORCC
            case 0x1C -> alu.setCc(alu.cc() & operand); // ANDCC
            case 0x1D -> registers.setD(alu.signExtend(registers.b.value)); // SEX
            case 0x1E, 0x1F -> transfer(operand, opcode == 0x1E); // EXG, TFR
            case 0x34, 0x36 -> push(register, operand); // PSHS, PSHU
            case 0x35, 0x37 -> pull(register, operand); // PULS, PULU
            case 0x3A -> registers.x.increment(registers.b.value); // ABX
            case 0x3B -> { // RTI
                alu.setCc(pullByte(registers.s));
                pull(registers.s, (alu.modes & Alu.E) != 0 ? STACK_ALL & ~STACK_CC : STACK_PC);
            }
            case 0x3C -> { // CWAI
                alu.setCc(alu.cc() & operand);
                stackState(true);
                signals |= IN_CWAI;
            }
            case 0x3D -> registers.setD(alu.multiply(registers.a.value, registers.b.value)); // MUL
            case 0x3F -> interrupt(SWI_VECTOR, Alu.I | Alu.F); // SWI
            case 0x103F -> interrupt(SWI2_VECTOR, 0); // SWI2
            case 0x113F -> interrupt(SWI3_VECTOR, 0); // SWI3
            default -> {} // NOP, BRN
        }
    }

    private void transfer(int postbyte, boolean bothWays) {
        Register from = Register.withCode(postbyte >> 4);
        Register to = Register.withCode(postbyte & 0x0F);
        int replaced = get(to);
        set(to, get(from));
        if (bothWays) {
            set(from, replaced);
        }
    }

    private void push(Cell stack, int postbyte) {
        for (int rest = postbyte; rest != 0; rest ^= Integer.highestOneBit(rest)) {
            Register register = stacked(stack, Integer.highestOneBit(rest));
            if (register.bits == 8) {
                pushByte(stack, get(register));
            } else {
                pushWord(stack, get(register));
            }
        }
    }

    private void pull(Cell stack, int postbyte) {
        for (int rest = postbyte; rest != 0; rest ^= Integer.lowestOneBit(rest)) {
            Register register = stacked(stack, Integer.lowestOneBit(rest));
            set(register, register.bits == 8 ? pullByte(stack) : pullWord(stack));
        }
    }

    private Register stacked(Cell stack, int postbyteBit) {
        return switch (postbyteBit) {
            case 0x01 -> Register.CC;
            case 0x02 -> Register.A;
            case 0x04 -> Register.B;
            case 0x08 -> Register.DP;
            case 0x10 -> Register.X;
            case 0x20 -> Register.Y;
            case 0x40 -> stack == registers.s ? Register.U : Register.S;
            default -> Register.PC;
        };
    }

    private void pushWord(Cell stack, int value) {
        cycles += 2;
        bus.writeWord(stack.decrement(2), value);
    }

    private void pushByte(Cell stack, int value) {
        cycles++;
        bus.write(stack.decrement(1), value);
    }

    private int pullWord(Cell stack) {
        cycles += 2;
        return bus.readWord(stack.increment(2));
    }

    private int pullByte(Cell stack) {
        cycles++;
        return bus.read(stack.increment(1));
    }
}
