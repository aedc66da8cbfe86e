package org.sandtable.debug.values;

import org.sandtable.compiler.run.Memory;
import org.sandtable.machine.Processor;

/** A copy of all that a CPU saw at one moment, which any thread can read. */
public final class FrozenMemory implements Memory {
    private final byte[] bytes = new byte[SIZE];

    public FrozenMemory(Processor processor) {
        for (int address = 0; address < SIZE; address++) {
            bytes[address] = (byte) processor.peek(address);
        }
    }

    @Override
    public int peek(int address) {
        return bytes[address & 0xFFFF] & 0xFF;
    }

    @Override
    public void poke(int address, int value) {
        throw new UnsupportedOperationException("A frozen memory never changes");
    }
}
