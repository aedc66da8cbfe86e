package org.sandtable.machine.ti;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.machine.Processor;

/** The debugger's view of the TMS9900. R0 to R15 are the words of the current workspace. */
final class Probe implements Processor {
    private static final List<String> WORKSPACE =
            IntStream.range(0, 16).mapToObj(number -> "R" + number).toList();
    private static final List<String> NAMES =
            Stream.concat(Stream.of("PC", "WP", "ST"), WORKSPACE.stream()).toList();

    private final Console console;
    private final Tms9900 cpu;

    Probe(Console console) {
        this.console = console;
        this.cpu = console.cpu;
    }

    @Override
    public List<String> registerNames() {
        return NAMES;
    }

    @Override
    public int register(String name) {
        return switch (name) {
            case "PC" -> cpu.pc;
            case "WP" -> cpu.wp;
            case "ST" -> cpu.alu.status;
            default -> peek(addressOf(name)) << 8 | peek(addressOf(name) + 1);
        };
    }

    @Override
    public void setRegister(String name, int value) {
        switch (name) {
            case "PC" -> cpu.pc = value & 0xFFFE;
            case "WP" -> cpu.wp = value & 0xFFFE;
            case "ST" -> cpu.alu.status = value & 0xFFFF;
            default -> {
                poke(addressOf(name), value >> 8);
                poke(addressOf(name) + 1, value);
            }
        }
    }

    @Override
    public boolean isRam(int address) {
        return Memory.isExpansion(address) || Memory.isScratchpad(address);
    }

    @Override
    public int peek(int address) {
        if (console.diskController.answersAt(address)) {
            return console.diskController.read(address) >> (address % 2 == 0 ? 8 : 0) & 0xFF;
        }
        return console.memory.peek(address & 0xFFFF);
    }

    @Override
    public void poke(int address, int value) {
        console.memory.poke(address & 0xFFFF, value);
    }

    @Override
    public long cycles() {
        return console.bus.cycles();
    }

    private int addressOf(String name) {
        int number = WORKSPACE.indexOf(name);
        if (number < 0) {
            throw new IllegalArgumentException("The TMS9900 has no register " + name);
        }
        return cpu.registerAddress(number);
    }
}
