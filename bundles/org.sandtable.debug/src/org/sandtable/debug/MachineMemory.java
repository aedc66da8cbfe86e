package org.sandtable.debug;

import org.sandtable.compiler.run.Memory;
import org.sandtable.machine.Processor;

/** What an emulated CPU sees, as a program's memory. */
public record MachineMemory(Processor processor) implements Memory {
    @Override
    public int peek(int address) {
        return processor.peek(address);
    }

    @Override
    public void poke(int address, int value) {
        processor.poke(address, value);
    }
}
