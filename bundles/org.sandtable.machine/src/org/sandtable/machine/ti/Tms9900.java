package org.sandtable.machine.ti;

import static org.sandtable.machine.ti.Alu.ARITHMETIC_GREATER;
import static org.sandtable.machine.ti.Alu.CARRY;
import static org.sandtable.machine.ti.Alu.EQUAL;
import static org.sandtable.machine.ti.Alu.EXTENDED_OPERATION;
import static org.sandtable.machine.ti.Alu.INTERRUPT_MASK;
import static org.sandtable.machine.ti.Alu.LOGICAL_GREATER;
import static org.sandtable.machine.ti.Alu.ODD_PARITY;
import static org.sandtable.machine.ti.Alu.OVERFLOW;

import org.sandtable.machine.HaltSignal;

/**
 * The TMS9900, an instruction at a time. Each instruction spends its own cycles here and makes the same memory accesses
 * as the chip, needless ones included; the bus adds the wait states. An undefined opcode, which the chip would skip,
 * is a fault: it means that the program has run into data.
 */
final class Tms9900 {
    private static final int LEVEL_1_VECTOR = 0x0004;
    private static final int XOP_VECTORS = 0x0040;

    final Alu alu = new Alu();
    int pc;
    int wp;

    /** Where the instruction under way began. */
    int instructionAddress;

    private final Bus bus;
    private long deadline;

    Tms9900(Bus bus) {
        this.bus = bus;
    }

    void copyFrom(Tms9900 other) {
        pc = other.pc;
        wp = other.wp;
        alu.status = other.alu.status;
    }

    /** Sets the cycle count at which a chip next acts by itself. */
    void runUntil(long cycle) {
        deadline = cycle;
        bus.waitLoop.disturb();
    }

    /** Runs to the deadline. */
    void run() {
        while (bus.cycles() < deadline) {
            step();
        }
    }

    /** Runs one instruction, and then enters the interrupt routine if that is due. */
    void step() {
        instructionAddress = pc;
        int opcode = fetch();
        execute(opcode);
        if (isInterrupted() && !holdsOffInterrupts(opcode)) {
            bus.spend(22);
            switchContext(LEVEL_1_VECTOR);
            alu.setInterruptMask(0);
        }
    }

    /** The console wires every interrupt to level 1. */
    private boolean isInterrupted() {
        return alu.has(INTERRUPT_MASK) && bus.requestsInterrupt();
    }

    /** A routine entered by BLWP or XOP always gets to run its first instruction. */
    private static boolean holdsOffInterrupts(int opcode) {
        return (opcode & 0xFFC0) == 0x0400 || (opcode & 0xFC00) == 0x2C00;
    }

    private void execute(int opcode) {
        if (opcode >= 0x4000) {
            twoOperands(opcode);
        } else if (opcode >= 0x2000) {
            operandAndField(opcode);
        } else if (opcode >= 0x1D00) {
            cruBit(opcode);
        } else if (opcode >= 0x1000) {
            jump(opcode);
        } else if (opcode >= 0x0800 && opcode < 0x0C00) {
            shift(opcode);
        } else if (opcode >= 0x0400 && opcode < 0x0780) {
            oneOperand(opcode);
        } else {
            immediateOrControl(opcode);
        }
    }

    /** Even MOV reads its destination: the chip can only write whole words, and treats bytes and words alike. */
    private void twoOperands(int opcode) {
        boolean isByte = (opcode & 0x1000) != 0;
        int from = address(opcode, isByte);
        int source = operand(bus.read(from), from, isByte);
        int to = address(opcode >> 6, isByte);
        int word = bus.read(to);
        int destination = operand(word, to, isByte);
        bus.spend(14);
        if (opcode >> 13 == 4) { // C
            alu.compare(source, destination);
            if (isByte) {
                alu.parity(source);
            }
            return;
        }
        int result =
                switch (opcode >> 13) {
                    case 2 -> alu.test(destination & ~source); // SZC
                    case 3 -> alu.subtract(destination, source); // S
                    case 5 -> alu.add(destination, source); // A
                    case 6 -> alu.test(source); // MOV
                    default -> alu.test(destination | source); // SOC
                };
        store(to, word, result, isByte);
    }

    /** The four-bit field is a register, or else a bit count or the number of an extended operation. */
    private void operandAndField(int opcode) {
        int field = opcode >> 6 & 15;
        int operation = opcode >> 10 & 7;
        boolean isByte = (operation == 4 || operation == 5) && field >= 1 && field <= 8;
        int address = address(opcode, isByte);
        int word = bus.read(address);
        switch (operation) {
            case 0 -> compareBits(word & ~register(field)); // COC
            case 1 -> compareBits(word & register(field)); // CZC
            case 2 -> update(registerAddress(field), alu.test(word ^ register(field)), 14); // XOR
            case 3 -> extendedOperation(field, address);
            case 4 -> loadCru(operand(word, address, isByte), countOf(field), isByte);
            case 5 -> store(address, word, storeCru(countOf(field), isByte), isByte);
            case 6 -> multiply(field, word);
            default -> divide(field, word);
        }
    }

    private void compareBits(int mismatches) {
        bus.spend(14);
        alu.set(EQUAL, mismatches == 0);
    }

    private void extendedOperation(int number, int operandAddress) {
        bus.spend(36);
        switchContext(XOP_VECTORS + 4 * number);
        setRegister(11, operandAddress);
        alu.set(EXTENDED_OPERATION, true);
    }

    private void loadCru(int value, int count, boolean isByte) {
        bus.spend(20 + 2 * count);
        alu.test(value);
        if (isByte) {
            alu.parity(value);
        }
        bus.writeCru(cruBase(), count, isByte ? value >> 8 : value);
    }

    private int storeCru(int count, boolean isByte) {
        bus.spend((isByte ? 42 : 58) + (count % 8 == 0 ? 2 : 0));
        int bits = bus.readCru(cruBase(), count);
        return alu.test(isByte ? bits << 8 : bits);
    }

    private void multiply(int register, int factor) {
        bus.spend(52);
        int product = register(register) * factor;
        setRegister(register, product >>> 16);
        setRegister(register + 1, product & 0xFFFF);
    }

    private void divide(int register, int divisor) {
        int high = register(register);
        alu.set(OVERFLOW, divisor <= high);
        if (divisor <= high) {
            bus.spend(16);
            return;
        }
        long dividend = (long) high << 16 | register(register + 1);
        int remainder = (int) (dividend % divisor);
        // The data manual says only 92 to 124 cycles. Like MAME, we let the length of the remainder decide.
        bus.spend(124 - 2 * Integer.numberOfLeadingZeros(remainder << 16 | 0x8000));
        setRegister(register, (int) (dividend / divisor));
        setRegister(register + 1, remainder);
    }

    private void cruBit(int opcode) {
        bus.spend(12);
        int bit = cruBase() + (byte) opcode;
        switch (opcode >> 8) {
            case 0x1D -> bus.writeCru(bit, 1, 1); // SBO
            case 0x1E -> bus.writeCru(bit, 1, 0); // SBZ
            default -> { // TB
                alu.set(EQUAL, bus.readCru(bit, 1) != 0);
                bus.spend(bus.waitLoop.poll(pc << 16 | wp, alu.status, bus.cycles(), deadline));
            }
        }
    }

    private void jump(int opcode) {
        boolean taken =
                switch (opcode >> 8 & 15) {
                    case 0 -> true; // JMP
                    case 1 -> !alu.has(ARITHMETIC_GREATER | EQUAL); // JLT
                    case 2 -> !alu.has(LOGICAL_GREATER) || alu.has(EQUAL); // JLE
                    case 3 -> alu.has(EQUAL); // JEQ
                    case 4 -> alu.has(LOGICAL_GREATER | EQUAL); // JHE
                    case 5 -> alu.has(ARITHMETIC_GREATER); // JGT
                    case 6 -> !alu.has(EQUAL); // JNE
                    case 7 -> !alu.has(CARRY); // JNC
                    case 8 -> alu.has(CARRY); // JOC
                    case 9 -> !alu.has(OVERFLOW); // JNO
                    case 10 -> !alu.has(LOGICAL_GREATER | EQUAL); // JL
                    case 11 -> alu.has(LOGICAL_GREATER) && !alu.has(EQUAL); // JH
                    default -> alu.has(ODD_PARITY); // JOP
                };
        bus.spend(taken ? 10 : 8);
        if (taken) {
            pc = pc + 2 * (byte) opcode & 0xFFFF;
        }
    }

    private void shift(int opcode) {
        int field = opcode >> 4 & 15;
        if (field == 0) {
            bus.spend(8);
            field = register(0) & 15;
        }
        int count = countOf(field);
        int value = register(opcode & 15);
        int result =
                switch (opcode >> 8 & 3) {
                    case 0 -> alu.shiftRight((short) value, count); // SRA
                    case 1 -> alu.shiftRight(value, count); // SRL
                    case 2 -> alu.shiftLeft(value, count); // SLA
                    default -> alu.shiftRight(value << 16 | value, count); // SRC
                };
        update(registerAddress(opcode & 15), result, 12 + 2 * count);
    }

    private void oneOperand(int opcode) {
        int address = address(opcode, false);
        if (opcode < 0x0440) { // BLWP
            bus.spend(26);
            switchContext(address);
            return;
        }
        int value = bus.read(address);
        switch (opcode >> 6 & 15) {
            case 1 -> branch(address, 8); // B
            case 2 -> executeOperand(value); // X
            case 3 -> update(address, 0, 10); // CLR
            case 4 -> update(address, alu.subtract(0, value), 12); // NEG
            case 5 -> update(address, alu.test(value ^ 0xFFFF), 10); // INV
            case 6 -> update(address, alu.add(value, 1), 10); // INC
            case 7 -> update(address, alu.add(value, 2), 10); // INCT
            case 8 -> update(address, alu.subtract(value, 1), 10); // DEC
            case 9 -> update(address, alu.subtract(value, 2), 10); // DECT
            case 10 -> { // BL
                setRegister(11, pc);
                branch(address, 12);
            }
            case 11 -> update(address, Character.reverseBytes((char) value), 10); // SWPB
            case 12 -> update(address, 0xFFFF, 10); // SETO
            default -> absolute(address, value);
        }
    }

    /** An X that names another X is followed in a loop, since a chain of them may never end. */
    private void executeOperand(int operand) {
        int opcode = operand;
        bus.spend(4);
        for (int links = 0; (opcode & 0xFFC0) == 0x0480; links++) {
            if (links == 0x10000) {
                throw HaltSignal.fault("An X instruction executes itself for ever");
            }
            bus.spend(4);
            opcode = bus.read(address(opcode, false));
        }
        execute(opcode);
    }

    private void absolute(int address, int value) {
        int result = alu.absolute(value);
        if ((short) value < 0) {
            update(address, result, 14);
        } else {
            bus.spend(12);
        }
    }

    private void immediateOrControl(int opcode) {
        int register = registerAddress(opcode & 15);
        switch (opcode & 0xFFE0) {
            case 0x0200 -> update(register, alu.test(fetch()), 12); // LI
            case 0x0220 -> update(register, alu.add(bus.read(register), fetch()), 14); // AI
            case 0x0240 -> update(register, alu.test(bus.read(register) & fetch()), 14); // ANDI
            case 0x0260 -> update(register, alu.test(bus.read(register) | fetch()), 14); // ORI
            case 0x0280 -> { // CI
                bus.spend(14);
                alu.compare(bus.read(register), fetch());
            }
            case 0x02A0 -> update(register, wp, 8); // STWP
            case 0x02C0 -> update(register, alu.status, 8); // STST
            case 0x02E0 -> { // LWPI
                bus.spend(10);
                wp = fetch() & 0xFFFE;
            }
            case 0x0300 -> { // LIMI
                bus.spend(16);
                alu.setInterruptMask(fetch());
            }
            case 0x0340 -> branch(isInterrupted() ? pc : instructionAddress, 12); // IDLE
            case 0x0360 -> { // RSET
                bus.spend(12);
                alu.setInterruptMask(0);
            }
            case 0x0380 -> { // RTWP
                alu.status = register(15);
                branch(register(14), 14);
                wp = register(13) & 0xFFFE;
            }
            case 0x03A0, 0x03C0, 0x03E0 -> bus.spend(12); // CKON, CKOF, LREX: the console ignores them
            default -> throw HaltSignal.fault("The word >%04X is not an instruction", opcode);
        }
    }

    private void switchContext(int vector) {
        int oldWorkspace = wp;
        wp = bus.readVector(vector) & 0xFFFE;
        setRegister(15, alu.status);
        setRegister(14, pc);
        setRegister(13, oldWorkspace);
        pc = bus.read(vector + 2 & 0xFFFF) & 0xFFFE;
    }

    /** Works out a general address from its six bits: the mode, then the register. */
    private int address(int bits, boolean isByte) {
        int register = bits & 15;
        return switch (bits >> 4 & 3) {
            case 0 -> registerAddress(register);
            case 1 -> {
                bus.spend(4);
                yield register(register);
            }
            case 2 -> {
                bus.spend(8);
                yield fetch() + (register == 0 ? 0 : register(register)) & 0xFFFF;
            }
            default -> {
                int address = register(register);
                update(registerAddress(register), address + (isByte ? 1 : 2) & 0xFFFF, isByte ? 6 : 8);
                yield address;
            }
        };
    }

    private static int operand(int word, int address, boolean isByte) {
        return isByte ? word << 8 * (address & 1) & 0xFF00 : word;
    }

    /** Writes a result over the word that was read from its address. */
    private void store(int address, int word, int result, boolean isByte) {
        if (isByte) {
            alu.parity(result);
            bus.write(address, (address & 1) == 0 ? result | word & 0xFF : word & 0xFF00 | result >> 8);
        } else {
            bus.write(address, result);
        }
    }

    private static int countOf(int field) {
        return field == 0 ? 16 : field;
    }

    private void update(int address, int value, int cycles) {
        bus.spend(cycles);
        bus.write(address, value);
    }

    private void branch(int target, int cycles) {
        bus.spend(cycles);
        pc = target & 0xFFFE;
    }

    private int fetch() {
        int word = bus.read(pc);
        pc = pc + 2 & 0xFFFF;
        return word;
    }

    private int cruBase() {
        return register(12) >> 1;
    }

    int registerAddress(int number) {
        return wp + 2 * number & 0xFFFF;
    }

    private int register(int number) {
        return bus.read(registerAddress(number));
    }

    private void setRegister(int number, int value) {
        bus.write(registerAddress(number), value);
    }
}
