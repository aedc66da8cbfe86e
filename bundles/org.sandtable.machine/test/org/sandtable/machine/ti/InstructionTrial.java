package org.sandtable.machine.ti;

import static org.sandtable.machine.ti.InstructionCase.BYTES;
import static org.sandtable.machine.ti.InstructionCase.CODE_WORDS;
import static org.sandtable.machine.ti.InstructionCase.DATA_WORDS;
import static org.sandtable.machine.ti.InstructionCase.WORKSPACE_WORDS;
import static org.sandtable.machine.ti.Programs.bytes;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.sandtable.machine.ti.Bench.Run;
import org.sandtable.machine.ti.Bench.Step;

/** Puts each instruction case in place, enters it by RTWP, and copies what it leaves back over the case. */
final class InstructionTrial implements Trial {
    private static final int CASES_PER_JOB = (Bench.JOB_BYTES - 2) / BYTES;
    private static final int XOP_VECTORS = 0x40;
    private static final int TRAP_IN_ROM = 0x80;
    private static final int RTWP_AND_XOP_CYCLES = 14 + 36;

    private static final byte[] ENTER = bytes("""
            0209 A000 C239           ; R9 = the job, R8 = its number of cases
            C1C9 C379 C3B9 C3F9      ; next: R7 = the case; R13-R15 = WP, PC, ST
            C139 C179 C18D           ; R4, R5, R6 = where data, code and workspace go
            """
            + "C046" + "CC79".repeat(WORKSPACE_WORDS) // MOV *R9+,*R1+
            + "C044" + "CC79".repeat(DATA_WORDS)
            + "C045" + "CC79".repeat(CODE_WORDS)
            + "0380");

    private static final byte[] LEAVE = bytes(
            "CDCD CDCE CDCF 0227 0004" // WP, PC and ST to *R7+
                    + "C046" + "CDF1".repeat(WORKSPACE_WORDS) // MOV *R1+,*R7+
                    + "C044" + "CDF1".repeat(DATA_WORDS)
                    + "0608 1302 0460 0106" // DEC R8, and on to the next case unless that was the last
                    + Bench.DONE);

    private static final int TRAP_HANDLER = Bench.ROUTINE + ENTER.length;

    private final List<InstructionCase> cases = InstructionCases.all();

    @Override
    public String recording() {
        return "instructions.txt";
    }

    @Override
    public Bench bench() {
        ByteBuffer rom = Bench.blankRom().put(Bench.ROUTINE, ENTER).put(TRAP_HANDLER, LEAVE);
        rom.position(XOP_VECTORS).putChar((char) Bench.WORKSPACE).putChar((char) TRAP_HANDLER);
        for (int number = 1; number < 16; number++) {
            int workspace = number % 2 == 0 ? InstructionCase.FAST_WORKSPACE : InstructionCase.SLOW_WORKSPACE;
            rom.putChar((char) (workspace - InstructionCase.OVERLAP)).putChar((char) TRAP_IN_ROM);
        }
        rom.putChar(TRAP_IN_ROM, (char) InstructionCase.TRAP);
        var jobs = new ArrayList<byte[]>();
        for (int first = 0; first < cases.size(); first += CASES_PER_JOB) {
            List<InstructionCase> batch = cases.subList(first, Math.min(first + CASES_PER_JOB, cases.size()));
            ByteBuffer job = ByteBuffer.allocate(Bench.JOB_BYTES).putChar((char) batch.size());
            batch.forEach(each -> job.put(each.toBytes()));
            jobs.add(job.array());
        }
        return new Bench(rom, jobs, true);
    }

    /** A line a case: name, opcode, cycles, ST, and a checksum of WP, PC, workspace and data. */
    @Override
    public List<String> answers(Run run) {
        List<Long> cycles = cyclesOfCases(run.trace());
        var lines = new ArrayList<String>();
        for (int i = 0; i < cases.size(); i++) {
            ByteBuffer left =
                    run.outcomes().get(i / CASES_PER_JOB).memory().slice(2 + i % CASES_PER_JOB * BYTES, BYTES);
            int status = left.getChar(4);
            var checksum = new CRC32();
            checksum.update(left.slice(0, 4));
            checksum.update(left.position(6));
            InstructionCase each = cases.get(i);
            lines.add("%s %04X %d %04X %08X"
                    .formatted(each.name, each.opcode(), cycles.get(i), status, checksum.getValue()));
        }
        return lines;
    }

    /** Where MAME 0.251 counts cycles otherwise than the TMS9900's data manual, we follow the manual. */
    @Override
    public String expectedOfOurs(String mamesAnswer) {
        String[] fields = mamesAnswer.split(" ");
        int opcode = Integer.parseInt(fields[1], 16);
        int status = Integer.parseInt(fields[3], 16);
        int correction =
                switch (fields[0]) {
                    case "NEG", "LIMI" -> 2;
                    case "ABS" -> (status & (Alu.ARITHMETIC_GREATER | Alu.EQUAL)) == 0 ? 0 : 2;
                    case "DIV" -> (status & Alu.OVERFLOW) == 0 ? 8 : 4;
                    case "STCR" -> (opcode >> 6 & 7) == 0 ? -6 : -8;
                    case "X" -> -2;
                    default -> 0;
                };
        fields[2] = Integer.toString(Integer.parseInt(fields[2]) + correction);
        return String.join(" ", fields);
    }

    /**
     * MAME traces an instruction after fetching it, so times are taken in ROM, where a fetch does not wait. They
     * include the wait states of the trap.
     */
    private static List<Long> cyclesOfCases(List<Step> trace) {
        var cycles = new ArrayList<Long>();
        long start = 0;
        for (Step step : trace) {
            if (step.pc() == TRAP_HANDLER - 2) {
                start = step.cycle();
            } else if (step.pc() == TRAP_HANDLER) {
                cycles.add(step.cycle() - start - RTWP_AND_XOP_CYCLES);
            }
        }
        return cycles;
    }
}
