package org.sandtable.compiler.jvm;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.link.MemoryMap;
import org.sandtable.compiler.run.DivisionByZero;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.compiler.run.Globals;
import org.sandtable.compiler.run.Memory;
import org.sandtable.compiler.run.PassedMark;

/** What every compiled program extends: its state, and the methods that its code calls. */
abstract class JvmExecution implements Execution, Memory {
    /** The last part of a budget, 1 in so many, is spent on finding out which loop is the endless one. */
    private static final int WATCHED_SHARE = 4;

    record Start(
            ProgramClass code,
            byte[] memory,
            Map<Global, Integer> addresses,
            MemoryMap map,
            DivisionByZero division,
            int budget) {}

    final byte[] memory;

    private final Start start;
    private final int[] operands;
    private int operandCount;
    private int fuel;
    private int outermostLap;
    private Set<Mark.Kind> heard = EnumSet.noneOf(Mark.Kind.class);
    private Consumer<PassedMark> listener;

    JvmExecution(Start start) {
        this.start = start;
        memory = start.memory();
        operands = new int[start.code().sites().mostOperands()];
    }

    /** Calls the entry point at this place in the program's list. */
    abstract int enter(int entryPoint, int[] arguments) throws Fault;

    @Override
    public int call(String entryPoint, int... arguments) throws Fault {
        fuel = start.budget() - start.budget() / WATCHED_SHARE;
        outermostLap = 0;
        return enter(start.code().entryPoint(entryPoint, arguments.length), arguments);
    }

    @Override
    public Globals globals() {
        return new Globals(start.addresses(), start.map(), this);
    }

    @Override
    public void listen(Set<Mark.Kind> kinds, Consumer<PassedMark> newListener) {
        if (!kinds.stream().allMatch(start.code().sites()::isReported)) {
            throw new IllegalArgumentException("The program was not compiled to report " + kinds);
        }
        heard = EnumSet.noneOf(Mark.Kind.class);
        heard.addAll(kinds);
        listener = newListener;
    }

    @Override
    public int peek(int address) {
        return memory[address] & 0xFF;
    }

    @Override
    public void poke(int address, int value) {
        memory[address] = (byte) value;
    }

    // Compiled code calls the rest. What it calls often is short enough for HotSpot to inline anywhere.

    final void lap(int lap) throws Fault {
        if (--fuel < 0) {
            runLow(lap);
        }
    }

    /** Fuel may run out in any small loop that the endless one holds or calls, so the outermost takes the blame. */
    private void runLow(int lap) throws Fault {
        outermostLap = Math.max(outermostLap, lap);
        if (-fuel > start.budget() / WATCHED_SHARE) {
            throw Fault.neverEnds(start.code().sites().lap(outermostLap));
        }
    }

    final JvmExecution operand(int value) {
        operands[operandCount++] = value;
        return this;
    }

    final void pass(int site) {
        operandCount = 0;
        Mark mark = start.code().sites().mark(site);
        if (heard.contains(mark.kind())) {
            listener.accept(PassedMark.of(mark, index -> operands[index], this));
        }
    }

    final void divideByZero(int site) throws Fault {
        if (start.division() == DivisionByZero.FAULT) {
            throw Fault.dividesByZero(start.code().sites().mark(site));
        }
    }

    static Fault outside(int site, int index, int length, JvmExecution execution) {
        return Fault.outside(execution.start.code().sites().mark(site), index, length);
    }

    static int loadWord(byte[] memory, int address) {
        return (char) (memory[address] << 8 | memory[address + 1] & 0xFF);
    }

    static void storeWord(byte[] memory, int address, int value) {
        memory[address] = (byte) (value >> 8);
        memory[address + 1] = (byte) value;
    }

    static void copy(byte[] memory, int to, int from, int size) {
        System.arraycopy(memory, from, memory, to, size);
    }

    static void clear(byte[] memory, int address, int size) {
        Arrays.fill(memory, address, address + size, (byte) 0);
    }

    static int divide(int left, int right) {
        return right == 0 ? 0 : left / right;
    }

    static int remainder(int left, int right) {
        return right == 0 ? left : left % right;
    }
}
