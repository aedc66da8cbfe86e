package org.sandtable.machine.coco;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.machine.Computer.Stop;
import org.sandtable.machine.Processor;
import org.sandtable.machine.coco.InstructionCase.Form;

/** Runs the same cases here and in MAME, and compares registers, cycles and memory after each. */
class InstructionsAgainstMameTest {
    private static final String RECORDING = "instructions.txt";
    private static final List<String> REGISTERS = List.of("PC", "D", "X", "Y", "U", "S", "DP", "CC");
    private static final int FIRST_CELL = 0x100;
    private static final int CELLS = 1000;

    private static final int NEXT_BATCH = 0x10;
    private static final int BATCH_LOADED = 0x13;
    private static final byte[] DRIVER = Programs.bytes("""
            1A50 8634 B7FF01 B7FF03 B7FFD9 B7FFDF ; no interrupts, 1.79 MHz, all RAM
            B700FF 7E0100                         ; ask for a batch, and run it
            """);
    private static final byte[] VECTORS = Programs.bytes("3B".repeat(18)); // RTI

    private static final List<Form> FORMS = InstructionSet.forms(new Random(6809));
    private static final List<byte[]> BATCHES = batches();

    /** The CPU just before an instruction. */
    private record Step(long cycles, List<Integer> registers) {}

    @Test
    void everyOpcodeGivesTheAnswersRecordedFromMame() throws IOException {
        assertThat(summary(ours())).containsExactlyElementsOf(Oracle.recording(RECORDING));
    }

    @Test
    void mameStillGivesThoseAnswers(@TempDir Path folder) throws Exception {
        List<String> theirs = mame(folder);
        List<String> ours = ours();
        for (int i = 0; i < FORMS.size(); i++) {
            assertThat(ours.get(i)).as("opcode %X", FORMS.get(i).opcode()).isEqualTo(theirs.get(i));
        }
        Oracle.assertRecorded(RECORDING, summary(theirs));
    }

    private static List<byte[]> batches() {
        var random = new Random(1978);
        var batches = new ArrayList<byte[]>();
        for (int first = 0; first < FORMS.size(); first += CELLS) {
            var batch = new ByteArrayOutputStream();
            int end = Math.min(FORMS.size(), first + CELLS);
            for (int i = first; i < end; i++) {
                int next = i + 1 < end ? cellOf(i + 1) : NEXT_BATCH;
                batch.writeBytes(InstructionCase.assemble(FORMS.get(i), cellOf(i), next, random));
            }
            batches.add(batch.toByteArray());
        }
        return batches;
    }

    private static int cellOf(int index) {
        return FIRST_CELL + index % CELLS * InstructionCase.SIZE;
    }

    private static List<String> ours() {
        Coco3 computer = Coco3.bare();
        Processor cpu = computer.processor();
        Programs.poke(computer, 0, DRIVER);
        Programs.poke(computer, 0xFEEE, VECTORS);
        Programs.runTo(computer, BATCH_LOADED);
        var steps = new ArrayList<Step>();
        var everywhere = new BitSet();
        everywhere.set(0, 0x10000);
        computer.watch(everywhere, address -> {
            steps.add(
                    new Step(cpu.cycles(), REGISTERS.stream().map(cpu::register).toList()));
            return address == BATCH_LOADED;
        });
        var after = new ByteArrayOutputStream();
        for (byte[] batch : BATCHES) {
            Programs.poke(computer, FIRST_CELL, batch);
            assertThat(Programs.runFrames(computer, 10))
                    .as(() -> "" + computer.halt())
                    .isEqualTo(Stop.WATCHER);
            after.writeBytes(Programs.peek(computer, FIRST_CELL, batch.length));
        }
        return answers(steps, after.toByteArray());
    }

    private static List<String> mame(Path folder) throws IOException, InterruptedException {
        Files.write(folder.resolve("driver.bin"), DRIVER);
        Files.write(folder.resolve("vectors.bin"), VECTORS);
        for (int i = 0; i < BATCHES.size(); i++) {
            Files.write(folder.resolve(i + ".bin"), BATCHES.get(i));
        }
        Oracle.run(folder, "instructions.lua", "-debug", "-debugger", "none");
        List<Step> steps = Files.readAllLines(folder.resolve("trace.log")).stream()
                .filter(line -> line.contains("|"))
                .map(line -> Arrays.stream(line.substring(0, line.indexOf('|')).split(" "))
                        .map(field -> Integer.valueOf(field, 16))
                        .toList())
                .map(fields -> new Step(fields.get(0), fields.subList(1, fields.size())))
                .toList();
        return answers(steps, Files.readAllBytes(folder.resolve("after.bin")));
    }

    /** A line for each case. */
    private static List<String> answers(List<Step> steps, byte[] after) {
        var answers = new ArrayList<String>();
        for (int i = 0; i < steps.size() && answers.size() < FORMS.size(); i++) {
            Step before = steps.get(i);
            if (before.registers.get(0) == cellOf(answers.size()) + InstructionCase.INSTRUCTION) {
                Step next = steps.get(i + 1);
                int cell = answers.size() * InstructionCase.SIZE;
                answers.add(before.registers + " to " + next.registers + " in " + (next.cycles - before.cycles)
                        + " leaving " + HexFormat.of().formatHex(after, cell, cell + InstructionCase.SIZE));
            }
        }
        assertThat(answers.size()).isEqualTo(FORMS.size());
        return answers;
    }

    /** A line for each opcode: its number of cases, and a checksum of their answers. */
    private static List<String> summary(List<String> answers) {
        var byOpcode = new TreeMap<Integer, List<String>>();
        for (int i = 0; i < FORMS.size(); i++) {
            byOpcode.computeIfAbsent(FORMS.get(i).opcode(), opcode -> new ArrayList<>())
                    .add(answers.get(i));
        }
        var lines = new ArrayList<String>();
        byOpcode.forEach((opcode, own) -> lines.add("%02X %d %s".formatted(opcode, own.size(), Oracle.checksum(own))));
        return lines;
    }
}
