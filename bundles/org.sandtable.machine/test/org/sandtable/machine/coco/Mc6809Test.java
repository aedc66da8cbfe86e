package org.sandtable.machine.coco;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sandtable.machine.HaltSignal;

/** What the comparison with MAME leaves out. Cycle counts are the data sheet's. */
class Mc6809Test {
    private final Coco3 computer = Programs.load("12 12");
    private final Board board = new Board();
    private final Mc6809 cpu = board.cpu;

    @Test
    void exactlyTheDocumentedOpcodesRun() {
        IntStream opcodes = IntStream.concat(IntStream.range(0, 0x100), IntStream.range(0x1000, 0x1200));
        assertThat(opcodes.filter(opcode -> opcode != 0x10 && opcode != 0x11)
                        .filter(opcode -> runs("%02X 00".formatted(opcode))))
                .containsExactlyElementsOf(InstructionSet.OPCODES);
    }

    @Test
    void exactlyTheDocumentedPostbytesRun() {
        assertThat(IntStream.range(0, 256).filter(post -> runs("30 %02X".formatted(post))))
                .containsExactlyElementsOf(InstructionSet.INDEXED_POSTBYTES);
        assertThat(IntStream.range(0, 256).filter(post -> runs("1F %02X".formatted(post))))
                .containsExactlyElementsOf(InstructionSet.REGISTER_PAIRS);
    }

    @Test
    void anUndocumentedOpcodeHaltsWhereItStands() {
        computer.processor().poke(0x4001, 0x01);
        computer.runFrame();
        assertThat(computer.halt().orElseThrow().message()).isEqualTo("Undocumented opcode $01 (PC $4001)");
        assertThat(computer.processor().register("PC")).isEqualTo(0x4001);
    }

    @Test
    void irqStacksEverythingAndFirqOnlyPcAndCc() {
        begin("12", 0);
        cpu.drive(true, false, false);
        assertNext(0xFEF7, 19, 12, Alu.E | Alu.I);
        cpu.drive(true, true, false);
        assertNext(0xFEF4, 19 + 10, 12 + 3, Alu.F | Alu.I);
    }

    @Test
    void onlyNmiGetsPastTheMasks() {
        begin("12", Alu.I | Alu.F);
        cpu.drive(true, true, false);
        assertNext(0x4000, 0, 0, Alu.I | Alu.F);
        cpu.triggerNmi();
        assertNext(0xFEFD, 19, 12, Alu.E | Alu.I | Alu.F);
    }

    @Test
    void cwaiStacksEverythingOnceEvenForFirq() {
        begin("3C BF", Alu.I | Alu.F);
        cpu.execute();
        cpu.drive(false, true, false);
        assertNext(0xFEF4, 20, 12, Alu.E | Alu.I | Alu.F);
    }

    @Test
    void aMaskedInterruptEndsSyncButNotCwai() {
        begin("13 3C FF", Alu.I);
        cpu.execute();
        assertThat(cpu.reachInstruction()).isFalse();
        cpu.runUntil(200);
        cpu.drive(true, false, false);
        assertNext(0x4001, 102, 0, Alu.I);
        cpu.execute();
        assertThat(cpu.reachInstruction()).isFalse();
    }

    private boolean runs(String hex) {
        begin(hex + "0000", 0);
        try {
            cpu.execute();
            return true;
        } catch (HaltSignal signal) {
            return !signal.getMessage().startsWith("Undocumented");
        }
    }

    private void begin(String hex, int cc) {
        byte[] code = Programs.bytes(hex);
        for (int i = 0; i < code.length; i++) {
            board.poke(0x4000 + i, code[i]);
        }
        cpu.set(Register.PC, 0x4000);
        cpu.set(Register.S, 0x4000);
        cpu.set(Register.CC, cc);
        cpu.runUntil(100);
    }

    private void assertNext(int pc, long cycles, int stacked, int cc) {
        assertThat(cpu.reachInstruction()).isTrue();
        assertThat(cpu.get(Register.PC)).isEqualTo(pc);
        assertThat(cpu.cycles()).isEqualTo(cycles);
        assertThat(0x4000 - cpu.get(Register.S)).isEqualTo(stacked);
        assertThat(cpu.get(Register.CC)).isEqualTo(cc);
    }
}
