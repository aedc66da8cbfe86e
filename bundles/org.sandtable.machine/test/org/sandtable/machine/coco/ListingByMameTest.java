package org.sandtable.machine.coco;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.machine.Mame;

/** Holds to MAME the recording by which the compiler's disassembler is judged. */
class ListingByMameTest {
    @Test
    void mameStillReadsTheInstructionsAsRecorded(@TempDir Path folder) throws Exception {
        Oracle.assertRecorded(
                "listing.txt", Mame.listingIn(Oracle.run(folder, "listing.lua", "-debug", "-debugger", "none")));
    }
}
