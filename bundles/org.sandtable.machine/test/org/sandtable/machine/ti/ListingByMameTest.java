package org.sandtable.machine.ti;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.machine.Mame;

/** Holds to MAME the recording by which the compiler's disassembler is judged. */
class ListingByMameTest {
    private static final int FIRST_CASE = 6;
    private static final int CASE_BYTES = 6;
    private static final String SCRIPT = """
            for address = %d, %d, %d do
              manager.machine.debugger:command(string.format("dasm line.txt,%%X,1", address))
              for line in io.lines("line.txt") do print("| " .. line) end
            end
            io.stdout:flush()
            os.exit(0)
            """;

    @Test
    void mameStillReadsTheInstructionsAsRecorded(@TempDir Path folder) throws Exception {
        var random = new Random(9900);
        // The reset vector leads to a JMP to itself.
        ByteBuffer rom = Bench.blankRom().putInt(0x83E0_0004).putChar((char) 0x10FF);
        IntStream.concat(
                        IntStream.range(0x10, 0x20).map(opcode -> opcode << 5),
                        IntStream.iterate(0, word -> word <= 0xFFFF, word -> word + (word < 0x2000 ? 23 : 157)))
                .forEach(word -> rom.putChar((char) word).putInt(random.nextInt()));
        String script = SCRIPT.formatted(FIRST_CASE, rom.position() - CASE_BYTES, CASE_BYTES);

        MameAgreementTest.assertRecorded(
                "listing.txt", Mame.listingIn(Bench.runMame(folder, rom.array(), script, true)));
    }
}
