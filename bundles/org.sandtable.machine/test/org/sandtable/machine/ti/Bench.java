package org.sandtable.machine.ti;

import static org.sandtable.machine.ti.Programs.bytes;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.sandtable.machine.Mame;
import org.sandtable.machine.Picture;

/**
 * Runs the same jobs on our TI and on MAME's. A job is the contents of >A000->FFFF. Both machines have the same
 * stand-in ROM, which waits for a mailbox to be set, runs a routine over the job, and clears the mailbox.
 */
final class Bench {
    /** An instruction about to run. */
    record Step(long cycle, int pc) {}

    record Outcome(ByteBuffer memory, Picture picture) {}

    /** The trace runs through all the jobs, and is empty unless it was asked for. */
    record Run(List<Outcome> outcomes, List<Step> trace) {}

    static final int JOB = 0xA000;
    static final int JOB_BYTES = 0x6000;
    static final int WORKSPACE = 0x83C0;
    static final int ROUTINE = 0x0100;

    /** Code that ends the routine. */
    static final String DONE = " 0460 0024 ";

    private static final int MAILBOX = 0x83FE;
    private static final int RESET = 0x0024;
    private static final int MAX_FRAMES = 600;

    private static final String SCRIPT = """
            local machine = manager.machine
            local function ram(tag) return emu.item(machine.devices[tag].items['0/m_pointer']) end
            -- Lua cannot use this CPU's address space, so go to the chips.
            local pad, card = ram(':scratchpad'), ram(':ioport:peb:slot2:32kmem:ram32k')
            -- The card's order is >A000, >2000, >E000, >C000, and its even bytes are inverted.
            local function cell(a) return (a & 0x7FFF) ~ 0x2000, a & 1 == 0 and 0xFF or 0 end
            local function save(job)
              local out = io.open(job .. '.out', 'wb')
              for a = 0xA000, 0xFFFF do
                local at, flip = cell(a)
                out:write(string.char(card:read(at) ~ flip))
              end
              out:close()
              machine.screens[':screen']:snapshot(job .. '.png')
            end
            local function start(bytes)
              for i = 1, #bytes do
                local at, flip = cell(0x9FFF + i)
                card:write(at, bytes:byte(i) ~ flip)
              end
              pad:write(0xFE, 1)
            end
            if machine.debugger then
              machine.debugger:command('trace trace.txt,,noloop,{tracelog "%d %d ",totalcycles,pc}')
              machine.debugger:command('go')
            end
            local frame, job = 0, -1
            emu.register_frame_done(function()
              frame = frame + 1
              if frame < 3 or pad:read(0xFE) ~= 0 then return end
              if job >= 0 then save(job) end
              job = job + 1
              local file = io.open(job .. '.in', 'rb')
              if file then return start(file:read('a')) end
              if machine.debugger then machine.debugger:command('trace off') end
              os.exit(0)
            end)
            """;

    private final byte[] rom;
    private final List<byte[]> jobs;
    private final boolean traced;

    /** The ROM given holds the routine; the reset code is added here. */
    Bench(ByteBuffer rom, List<byte[]> jobs, boolean traced) {
        this.rom = rom.putChar(0, (char) WORKSPACE)
                .putChar(2, (char) RESET)
                .put(RESET, bytes("04E0 83FE C020 83FE 13FD 0460 0100")) // clear, wait, go to the routine
                .array();
        this.jobs = jobs;
        this.traced = traced;
    }

    static ByteBuffer blankRom() {
        return ByteBuffer.allocate(0x2000);
    }

    Run onOurs() {
        Ti99 machine = Ti99.bare();
        Programs.poke(machine, 0, rom);
        machine.processor().setRegister("WP", WORKSPACE);
        machine.processor().setRegister("PC", RESET);
        var trace = new ArrayList<Step>();
        var watched = new BitSet();
        watched.set(0, 0x10000, traced);
        machine.watch(watched, pc -> {
            trace.add(new Step(machine.processor().cycles(), pc));
            return false;
        });
        Programs.runFrames(machine, 2);
        var outcomes = new ArrayList<Outcome>();
        for (byte[] job : jobs) {
            Programs.poke(machine, JOB, job);
            machine.processor().poke(MAILBOX, 1);
            for (int frame = 0; frame < MAX_FRAMES && machine.processor().peek(MAILBOX) != 0; frame++) {
                Programs.runFrames(machine, 1);
            }
            Picture shown = machine.picture();
            outcomes.add(new Outcome(
                    ByteBuffer.wrap(Programs.peek(machine, JOB, JOB_BYTES)),
                    new Picture(shown.width(), shown.height(), shown.pixels().clone())));
        }
        return new Run(outcomes, trace);
    }

    Run onMame(Path folder) throws IOException, InterruptedException {
        for (int job = 0; job < jobs.size(); job++) {
            Files.write(folder.resolve(job + ".in"), Arrays.copyOf(jobs.get(job), JOB_BYTES));
        }
        runMame(folder, rom, SCRIPT, traced);
        var outcomes = new ArrayList<Outcome>();
        for (int job = 0; job < jobs.size(); job++) {
            outcomes.add(new Outcome(
                    ByteBuffer.wrap(Files.readAllBytes(folder.resolve(job + ".out"))),
                    Mame.picture(folder.resolve(job + ".png"))));
        }
        return new Run(outcomes, traced ? readTrace(folder.resolve("trace.txt")) : List.of());
    }

    /** Returns what the script printed. */
    static String runMame(Path folder, byte[] rom, String script, boolean withDebugger)
            throws IOException, InterruptedException {
        var mame = new Mame(folder);
        mame.rom("ti99_4a/994a_rom_hb.u610", everyOtherByte(rom, 0));
        mame.rom("ti99_4a/994a_rom_lb.u611", everyOtherByte(rom, 1));
        for (int grom = 0; grom < 3; grom++) {
            mame.rom("ti99_4a/994a_grom%d.u50%d".formatted(grom, grom), new byte[6144]);
        }
        String options =
                "-ioport peb -ioport:peb:slot2 32kmem -str 60" + (withDebugger ? " -debug -debugger none" : "");
        return mame.run("ti99_4a", script, options.split(" "));
    }

    private static List<Step> readTrace(Path file) throws IOException {
        try (Stream<String> lines = Files.lines(file)) {
            return lines.map(line -> line.split(" ", 3))
                    .map(fields -> new Step(Long.parseLong(fields[0]), Integer.parseInt(fields[1])))
                    .toList();
        }
    }

    private static byte[] everyOtherByte(byte[] rom, int first) {
        byte[] half = new byte[rom.length / 2];
        for (int i = 0; i < half.length; i++) {
            half[i] = rom[2 * i + first];
        }
        return half;
    }
}
