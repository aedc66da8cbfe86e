package org.sandtable.machine.coco;

import java.util.Arrays;
import java.util.List;
import org.sandtable.machine.Processor;

/** The debugger's view of the 6809, and of memory as the MMU maps it now. */
record BoardProbe(Board board) implements Processor {
    private static final List<String> NAMES =
            Arrays.stream(Register.values()).map(Register::name).toList();

    @Override
    public List<String> registerNames() {
        return NAMES;
    }

    @Override
    public int register(String name) {
        return board.cpu.get(Register.valueOf(name));
    }

    @Override
    public void setRegister(String name, int value) {
        board.cpu.set(Register.valueOf(name), value);
    }

    @Override
    public boolean isRam(int address) {
        return board.memory.locate(address) >= 0;
    }

    @Override
    public int peek(int address) {
        return board.peek(address & 0xFFFF);
    }

    @Override
    public void poke(int address, int value) {
        board.poke(address & 0xFFFF, value & 0xFF);
    }

    @Override
    public long cycles() {
        return board.cpu.cycles();
    }
}
