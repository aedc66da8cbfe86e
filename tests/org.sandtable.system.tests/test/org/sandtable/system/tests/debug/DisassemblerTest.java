package org.sandtable.system.tests.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.compiler.assembly.Decoded;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.m6809.M6809;
import org.sandtable.compiler.run.Memory;
import org.sandtable.compiler.tms9900.Assembler;
import org.sandtable.debug.MachineMemory;
import org.sandtable.debug.machine.Cpu;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.system.tests.Checkout;

class DisassemblerTest {
    private static final Path RECORDINGS =
            Checkout.ROOT.resolve("bundles/org.sandtable.machine/test/org/sandtable/machine");
    private static final Pattern LINE = Pattern.compile("(\\w{4}): ((?:[0-9A-F]{2} )+|(?:[0-9A-F]{4} )+)(\\w+) ?(.*)");
    private static final Pattern NUMBER = Pattern.compile("(-?)[>$](\\p{XDigit}+)|(?<!\\w)-?\\d+");

    /** What MAME reads, for the 6309's sake, though Motorola's data sheet has no such instruction. */
    private static final Pattern NOT_A_6809S = Pattern.compile(
            "PSH.|PUL.|.*(INV|ILLEGAL).*|LDA .*\\b[EFW]\\b.*|TFR ((A|B|CC|DP),([DXYUS]|PC)|([DXYUS]|PC),(A|B|CC|DP))");

    private static final Pattern HAS_UNUSED_BITS =
            Pattern.compile("(LI|AI|ANDI|ORI|CI|STWP|STST|LWPI|LIMI|IDLE|RSET|RTWP|CKON|CKOF|LREX)\\b.*");

    private final Memory memory = new MachineMemory(Coco3.bare().processor());

    private record Reading(int address, byte[] bytes, String text) {
        static Reading of(String line) {
            // MAME takes SWI2 and the byte after it for a call of OS-9.
            Matcher parts = LINE.matcher(line.replaceFirst(".. OS9 .*", "SWI2"));
            assertThat(parts.matches()).as(line).isTrue();
            return new Reading(
                    Integer.parseInt(parts.group(1), 16),
                    HexFormat.of().parseHex(parts.group(2).replace(" ", "")),
                    plain(parts.group(3), parts.group(4)));
        }

        boolean isData() {
            return text.matches("(DATA|FCB) .*");
        }

        boolean isUndocumented(Cpu cpu) {
            if (cpu == Cpu.MC6809) {
                // The data sheet has one postbyte for an extended indirect address; MAME takes four.
                return NOT_A_6809S.matcher(text).matches() || text.matches("LDA \\[\\d+]") && bytes[1] != (byte) 0x9F;
            }
            int unused = text.matches("\\w+ R.*") ? 0x10 : 0x1F;
            return HAS_UNUSED_BITS.matcher(text).matches() && (bytes[1] & unused) != 0;
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyDocumentedInstructionReadsAsInMameAndAllElseIsData(Cpu cpu) throws IOException {
        List<Reading> readings =
                Files.readAllLines(RECORDINGS
                                .resolve(cpu == Cpu.TMS9900 ? "ti" : "coco")
                                .resolve("listing.txt"))
                        .stream()
                        .map(Reading::of)
                        .toList();

        assertThat(readings).hasSizeGreaterThan(700);
        for (Reading mame : readings) {
            Decoded ours = cpu.decode(memory(mame.address(), mame.bytes()), mame.address());
            if (mame.isData() || mame.isUndocumented(cpu)) {
                assertThat(ours.mnemonic()).as(mame.text()).isIn("DATA", "FCB");
            } else {
                assertThat(plain(ours.mnemonic(), ours.operands())).isEqualTo(mame.text());
                assertThat(ours.size()).as(mame.text()).isEqualTo(mame.bytes().length);
            }
        }
    }

    /** The same instruction in the same words, whoever wrote it. */
    private static String plain(String mnemonic, String operands) {
        String name = mnemonic.toUpperCase(Locale.ROOT);
        String rest = NUMBER.matcher(operands.replace("<", "")).replaceAll(number -> {
            long value = number.group(2) == null
                    ? Long.parseLong(number.group())
                    : Long.parseLong(number.group(1) + number.group(2), 16);
            return Long.toString(value & 0xFFFF);
        });
        if (name.matches("PSH.|PUL.")) {
            rest = Stream.of(rest.replaceAll("\\bD\\b", "A,B").split(","))
                    .sorted()
                    .collect(Collectors.joining(","));
        }
        return (name + " " + rest.toUpperCase(Locale.ROOT))
                .strip()
                .replaceFirst("^(S(RA|RL|LA|RC) R\\d+),R0$", "$1,0")
                .replaceFirst("^(L?B)CC ", "$1HS ")
                .replaceFirst("^(L?B)CS ", "$1LO ")
                .replaceFirst("^LSL", "ASL");
    }

    @Property(tries = 3000, seed = "9900")
    void whatIsReadOnTheTms9900AssemblesToTheSameBytes(@ForAll long seed) throws LinkException {
        byte[] bytes = noise(seed);
        Decoded read = Cpu.TMS9900.decode(memory(0xA000, bytes), 0xA000);

        assertThat(Assembler.assemble(Path.of("read"), "  " + read, 0xA000, Map.of())
                        .bytes())
                .as("%s", read)
                .isEqualTo(Arrays.copyOf(bytes, read.size()));
    }

    /** The assembler may choose a shorter offset than the one that was read. */
    @Property(tries = 3000, seed = "6809")
    void whatIsReadOnThe6809AssemblesToTheSameInstruction(@ForAll long seed) throws LinkException {
        byte[] bytes = noise(seed);
        Decoded read = Cpu.MC6809.decode(memory(0x4000, bytes), 0x4000);
        byte[] again = M6809.assemble(Path.of("read"), "  " + read, 0x4000, Map.of())
                .segment()
                .bytes();
        Decoded reread = Cpu.MC6809.decode(memory(0x4000, again), 0x4000);

        assertThat(again[0]).as("%s", read).isEqualTo(bytes[0]);
        assertThat(again.length).isLessThanOrEqualTo(read.size());
        assertThat(plain(reread.mnemonic(), reread.operands()).replaceFirst("\\b0,", ","))
                .isEqualTo(plain(read.mnemonic(), read.operands()).replaceFirst("\\b0,", ","));
    }

    private static byte[] noise(long seed) {
        var bytes = new byte[6];
        new SplittableRandom(seed).nextBytes(bytes);
        return bytes;
    }

    private Memory memory(int address, byte[] bytes) {
        memory.write(address, bytes);
        return memory;
    }
}
