package org.sandtable.machine.coco;

import org.sandtable.machine.coco.Instruction.Indexing;
import org.sandtable.machine.coco.Instruction.Mode;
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
    private final Alu alu = registers.alu;
    private final Bus bus;
    private final InstructionCache decoded;
    private int signals;
    private long cycles;
    private long deadline;
    private int instructionAddress;

    Mc6809(Bus bus, InstructionCache decoded) {
        this.bus = bus;
        this.decoded = decoded;
    }

    long cycles() {
        return cycles;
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

    /** Runs the instruction that is due. */
    void execute() {
        execute(fetch());
    }

    /** Runs to the deadline. */
    void run() {
        while (reachInstruction()) {
            Instruction instruction = fetch();
            while (instruction != null) {
                execute(instruction);
                instruction = signals == 0 && cycles < deadline ? decoded.after(instruction, registers.pc) : null;
            }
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
        registers.pc = bus.readWord(vector);
    }

    private void stackState(boolean entire) {
        alu.cc = entire ? alu.cc | Alu.E : alu.cc & ~Alu.E;
        push(registers.s, entire ? STACK_ALL : STACK_PC | STACK_CC);
    }

    private Instruction fetch() {
        signals &= ~HALT_IS_NEW;
        instructionAddress = registers.pc;
        Instruction known = decoded.at(registers.pc);
        return known != null ? known : bus.decode(registers.pc);
    }

    private void execute(Instruction instruction) {
        instructionAddress = registers.pc;
        registers.pc = instruction.end;
        cycles += instruction.cycles;
        int address = addressOf(instruction.mode);
        switch (instruction.kind) {
            case Instruction.ACCUMULATE -> accumulate(instruction, address);
            case Instruction.WORD -> operateOnWord(instruction, address);
            case Instruction.STORE -> bus.write(address, alu.test(instruction.register.value));
            case Instruction.STORE_WORD -> bus.writeWord(address, alu.testWord(word(instruction.register)));
            case Instruction.MODIFY -> modify(instruction, address);
            case Instruction.BRANCH -> branch(instruction.opcode, address);
            case Instruction.CALL -> call(address);
            case Instruction.RETURN -> registers.pc = pullWord(registers.s);
            default -> other(instruction.opcode, instruction.register, address);
        }
    }

    /** This comes before any register is read, so {@code STX ,X++} stores the stepped X. */
    private int addressOf(Mode mode) {
        int address = mode.base().value + mode.offset() & 0xFFFF;
        Indexing indexing = mode.indexing();
        if (indexing == null) {
            return address;
        }
        if (indexing.step() != 0) {
            mode.base().increment(indexing.step());
        } else if (indexing.accumulator() != null) {
            address = address + registers.asOffset(indexing.accumulator()) & 0xFFFF;
        }
        return indexing.indirect() ? bus.readWord(address) : address;
    }

    private void accumulate(Instruction instruction, int address) {
        int operand = instruction.mode.immediate() ? address : bus.read(address);
        Cell accumulator = instruction.register;
        int value = accumulator.value;
        switch (instruction.opcode & 0x0F) {
            case 0x0 -> accumulator.value = alu.subtract(value, operand, 0); // SUB
            case 0x1 -> alu.subtract(value, operand, 0); // CMP
            case 0x2 -> accumulator.value = alu.subtract(value, operand, alu.carry()); // SBC
            case 0x4 -> accumulator.value = alu.test(value & operand); // AND
            case 0x5 -> alu.test(value & operand); // BIT
            case 0x6 -> accumulator.value = alu.test(operand); // LD
            case 0x8 -> accumulator.value = alu.test(value ^ operand); // EOR
            case 0x9 -> accumulator.value = alu.add(value, operand, alu.carry()); // ADC
            case 0xA -> accumulator.value = alu.test(value | operand); // OR
            default -> accumulator.value = alu.add(value, operand, 0); // ADD
        }
    }

    private void operateOnWord(Instruction instruction, int address) {
        int operand = instruction.mode.immediate() ? address : bus.readWord(address);
        switch (instruction.opcode & 0xFFCF) {
            case 0xCC -> registers.setD(alu.testWord(operand)); // LDD
            case 0xC3 -> registers.setD(alu.addWords(registers.d(), operand)); // ADDD
            case 0x83 -> registers.setD(alu.subtractWords(registers.d(), operand)); // SUBD
            case 0x8E, 0xCE, 0x108E, 0x10CE -> instruction.register.value = alu.testWord(operand); // LD
            default -> alu.subtractWords(word(instruction.register), operand); // CMP
        }
    }

    private int word(Cell register) {
        return register == null ? registers.d() : register.value;
    }

    /** Even CLR reads what it is about to replace. */
    private void modify(Instruction instruction, int address) {
        int operation = instruction.opcode & 0x0F;
        Cell accumulator = instruction.register;
        int value = accumulator != null ? accumulator.value : bus.read(address);
        int result =
                switch (operation) {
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
                    default -> alu.clear(); // CLR
                };
        if (accumulator != null) {
            accumulator.value = result;
        } else if (operation != 0xD) {
            bus.write(address, result);
        }
    }

    /** A long branch, which has a prefix, takes a cycle more when it is taken. */
    private void branch(int opcode, int target) {
        if (alu.holds(opcode)) {
            registers.pc = target;
            cycles += opcode >> 12;
        }
    }

    private void call(int address) {
        pushWord(registers.s, registers.pc);
        registers.pc = address;
    }

    private void other(int opcode, Cell register, int operand) {
        switch (opcode) {
            case 0x0E, 0x6E, 0x7E, 0x16 -> registers.pc = operand; // JMP, LBRA
            case 0x13 -> signals |= IN_SYNC; // SYNC
            case 0x19 -> registers.a.value = alu.decimalAdjust(registers.a.value); // DAA
            case 0x1A -> alu.cc |= operand; // ORCC
            case 0x1C -> alu.cc &= operand; // ANDCC
            case 0x1D -> registers.setD(alu.signExtend(registers.b.value)); // SEX
            case 0x1E, 0x1F -> transfer(operand, opcode == 0x1E); // EXG, TFR
            case 0x30, 0x31 -> register.value = alu.testZero(operand); // LEAX, LEAY
            case 0x32, 0x33 -> register.value = operand; // LEAS, LEAU
            case 0x34, 0x36 -> push(register, operand); // PSHS, PSHU
            case 0x35, 0x37 -> pull(register, operand); // PULS, PULU
            case 0x3A -> registers.x.increment(registers.b.value); // ABX
            case 0x3B -> { // RTI
                alu.cc = pullByte(registers.s);
                pull(registers.s, (alu.cc & Alu.E) != 0 ? STACK_ALL & ~STACK_CC : STACK_PC);
            }
            case 0x3C -> { // CWAI
                alu.cc &= operand;
                stackState(true);
                signals |= IN_CWAI;
            }
            case 0x3D -> registers.setD(alu.multiply(registers.a.value, registers.b.value)); // MUL
            case 0x3F -> interrupt(SWI_VECTOR, Alu.I | Alu.F); // SWI
            case 0x103F -> interrupt(SWI2_VECTOR, 0); // SWI2
            case 0x113F -> interrupt(SWI3_VECTOR, 0); // SWI3
            default -> {} // NOP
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
