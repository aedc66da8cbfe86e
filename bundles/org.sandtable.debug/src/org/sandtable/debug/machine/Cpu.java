package org.sandtable.debug.machine;

import java.util.List;
import java.util.function.BiFunction;
import org.sandtable.compiler.assembly.Decoded;
import org.sandtable.compiler.run.Memory;
import org.sandtable.games.Build;
import org.sandtable.games.Edition;

/** What differs between the two processors, for somebody who reads their state. */
public enum Cpu {
    TMS9900('>', org.sandtable.compiler.tms9900.Disassembler::decode, Register.tms9900()),
    MC6809('$', org.sandtable.compiler.m6809.Disassembler::decode, Register.mc6809());

    private final char hexSign;
    private final BiFunction<Memory, Integer, Decoded> disassembler;
    private final List<Register.Group> registers;

    Cpu(char hexSign, BiFunction<Memory, Integer, Decoded> disassembler, List<Register.Group> registers) {
        this.hexSign = hexSign;
        this.disassembler = disassembler;
        this.registers = registers;
    }

    public static Cpu of(Build build) {
        return build.edition().machine() == Edition.Machine.TI_99_4A ? TMS9900 : MC6809;
    }

    public Decoded decode(Memory memory, int address) {
        return disassembler.apply(memory, address);
    }

    public List<Register.Group> registers() {
        return registers;
    }

    /** As its maker writes it: {@code >83E0} or {@code $FF90}. */
    public String hex(int value, int digits) {
        return hexSign + ("%0" + digits + "X").formatted(value);
    }

    public String address(int address) {
        return hex(address, 4);
    }
}
