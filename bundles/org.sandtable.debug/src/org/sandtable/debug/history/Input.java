package org.sandtable.debug.history;

import java.util.stream.IntStream;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.MachineMemory;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Key;
import org.sandtable.machine.Processor;

/** Something done to the computer from outside. The disk and these decide all that happens in a run. */
public record Input(Moment moment, Action action) {
    public sealed interface Action {
        void applyTo(Computer computer);
    }

    public record Press(Key key) implements Action {
        @Override
        public void applyTo(Computer computer) {
            computer.keyboard().press(key);
        }
    }

    public record Release(Key key) implements Action {
        @Override
        public void applyTo(Computer computer) {
            computer.keyboard().release(key);
        }
    }

    public record ReleaseAll() implements Action {
        @Override
        public void applyTo(Computer computer) {
            computer.keyboard().releaseAll();
        }
    }

    public record Poke(int address, byte[] bytes) implements Action {
        public boolean isAllInRam(Processor processor) {
            return address + bytes.length <= Memory.SIZE
                    && IntStream.range(address, address + bytes.length).allMatch(processor::isRam);
        }

        @Override
        public void applyTo(Computer computer) {
            new MachineMemory(computer.processor()).write(address, bytes);
        }
    }

    /** @param register by its data-sheet name */
    public record SetRegister(String register, int value) implements Action {
        @Override
        public void applyTo(Computer computer) {
            computer.processor().setRegister(register, value);
        }
    }
}
