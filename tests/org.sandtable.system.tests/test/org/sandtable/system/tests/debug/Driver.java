package org.sandtable.system.tests.debug;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.Step;
import org.sandtable.debug.session.Suspension;
import org.sandtable.debug.values.ExpressionException;
import org.sandtable.debug.values.StackFrame;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Processor;

/** Drives a session as the workbench's thread does, but as fast as it can. */
public record Driver(DebugSession session) {
    /** An hour's frames, after which a test is taken to have missed its stop. */
    private static final int PATIENCE = 216_000;

    /** All that a program can tell about its computer, and what the monitor shows. */
    public record MachineState(long cycles, List<Integer> registers, HashCode memory, int picture) {
        public static MachineState of(Computer computer) {
            Processor processor = computer.processor();
            var memory = new byte[Memory.SIZE];
            for (int address = 0; address < Memory.SIZE; address++) {
                memory[address] = (byte) processor.peek(address);
            }
            return new MachineState(
                    processor.cycles(),
                    processor.registerNames().stream().map(processor::register).toList(),
                    Hashing.murmur3_128()
                            .newHasher()
                            .putBytes(memory)
                            .putBytes(computer.disk())
                            .hash(),
                    Arrays.hashCode(computer.picture().pixels()));
        }
    }

    public Suspension await() {
        for (int i = 0; i < PATIENCE && session.suspension().isEmpty(); i++) {
            session.advance();
        }
        return session.suspension().orElseThrow(() -> new AssertionError("It never stopped"));
    }

    /** With these breakpoints alone, which are gone afterwards. */
    public Suspension runTo(Breakpoint... breakpoints) {
        session.setBreakpoints(List.of(breakpoints));
        Suspension stop = resume();
        session.setBreakpoints(List.of());
        return stop;
    }

    Suspension resume() {
        session.resume();
        return await();
    }

    public Suspension step(Step step) {
        session.step(step);
        return await();
    }

    public Suspension stepBack(Step step) {
        session.stepBack(step);
        return await();
    }

    public Suspension goTo(Moment moment) {
        session.goTo(moment);
        return await();
    }

    public Suspension suspend() {
        session.suspend();
        return await();
    }

    public void play(int frames) {
        IntStream.range(0, frames).forEach(frame -> session.advance());
    }

    StackFrame top() {
        return await().frames().get(0);
    }

    int line() {
        return top().position().orElseThrow().line();
    }

    String text(String expression) throws ExpressionException {
        return top().evaluate(expression).text();
    }

    int number(String expression) throws ExpressionException {
        return Integer.parseInt(text(expression));
    }

    Decision decision() {
        return await().game().decision().orElseThrow();
    }

    public MachineState state() {
        return MachineState.of(session.computer());
    }
}
