package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.CC;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.NONE;
import static org.sandtable.compiler.m6809.Register.S;
import static org.sandtable.compiler.m6809.Register.X;
import static org.sandtable.compiler.m6809.Register.Y;

import java.util.Set;
import org.sandtable.compiler.assembly.Place;
import org.sandtable.compiler.ir.Width;

/** Any instruction but a branch. */
record Step(Operation operation, Register register, Operand operand) implements Action {
    Step(Operation operation) {
        this(operation, NONE, Operand.EMPTY);
    }

    static Step transfer(Register from, Register to) {
        return new Step(Operation.TFR, NONE, new Operand.Pair(from, to));
    }

    static Step push(Set<Register> parts) {
        return new Step(Operation.PSH, S, new Operand.Registers(parts));
    }

    static Step pull(Set<Register> parts) {
        return new Step(Operation.PUL, S, new Operand.Registers(parts));
    }

    @Override
    public byte[] encode(Place place) {
        int opcodeSize = operation.opcode(register, Operand.Mode.IMMEDIATE) > 0xFF ? 2 : 1;
        Width width = register == NONE ? Width.BYTE : register.width();
        Operand.Encoding rest = operand.encode(new Operand.Context(place, opcodeSize, width, false));
        long opcode = operation.opcode(register, rest.mode());
        return Action.bytes(opcodeSize + rest.size(), opcode << 8 * rest.size() | rest.bits());
    }

    @Override
    public Set<Register> reads() {
        Set<Register> reads =
                switch (operation) {
                    case LD, LEA, CLR -> Register.parts();
                    case ADC, SBC, ROL, ROR -> Register.parts(register, CC);
                    case ABX -> Register.parts(B, X);
                    case MUL -> Register.parts(D);
                    case SEX -> Register.parts(B);
                    case TFR -> Register.parts(pair().from());
                    case EXG -> Register.parts(pair().from(), pair().to());
                    case PSH -> stackAndList();
                    default -> Register.parts(register);
                };
        reads.addAll(operand.reads());
        return reads;
    }

    @Override
    public Set<Register> writes() {
        Set<Register> writes =
                switch (operation) {
                    case NOP, RTS, JMP -> Register.parts();
                    case ST, CMP, BIT, TST -> Register.parts(CC);
                    case LEA -> Register.parts(register, register == X || register == Y ? CC : NONE);
                    case ABX -> Register.parts(X);
                    case MUL -> Register.parts(D, CC);
                    case SEX, DAA -> Register.parts(A, CC);
                    case TFR -> Register.parts(pair().to());
                    case EXG -> Register.parts(pair().from(), pair().to());
                    case PSH -> Register.parts(register);
                    case PUL -> stackAndList();
                    default -> Register.parts(register, CC);
                };
        Operand access = operand instanceof Operand.Indirect indirect ? indirect.pointer() : operand;
        if (access instanceof Operand.Stepping stepping) {
            writes.add(stepping.base());
        }
        return writes;
    }

    @Override
    public boolean tests(Register tested) {
        return switch (operation) {
            case CMP, BIT, LEA, PSH, PUL -> false;
            case SEX -> tested == D;
            default -> tested == register;
        };
    }

    boolean writesMemory() {
        return operation == Operation.ST
                || operation.form == Operation.Form.UNARY && register == NONE && operation != Operation.TST;
    }

    /** Whether its operand's old content matters. */
    boolean readsMemory() {
        return operation != Operation.ST && operation != Operation.CLR;
    }

    /** By how many bytes the stack grows. */
    int pushes() {
        if (operand instanceof Operand.Registers list && register == S) {
            return operation == Operation.PSH ? list.bytes() : -list.bytes();
        }
        return operand instanceof Operand.Stepping stepping && stepping.base() == S ? -stepping.step() : 0;
    }

    private Operand.Pair pair() {
        return (Operand.Pair) operand;
    }

    private Set<Register> stackAndList() {
        Set<Register> registers = Register.parts(register);
        registers.addAll(((Operand.Registers) operand).parts());
        return registers;
    }

    @Override
    public String toString() {
        return "%-5s %s".formatted(operation.name() + register, operand).strip();
    }
}
