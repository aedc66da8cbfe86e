package org.sandtable.machine;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.TiDisk;
import org.sandtable.disk.rsdos.RsDosDisk;

/** A blank disk shows which computer took it, since each misses a program of its own. */
class ComputersTest {
    @Test
    void aTiDiskGoesToTheTi() {
        assertThatThrownBy(() -> Computers.boot(TiDisk.format("BLANK").image())).hasMessageContaining("STRATEGO");
    }

    @Test
    void anRsDosDiskGoesToTheCoco() {
        assertThatThrownBy(() -> Computers.boot(RsDosDisk.format().image())).hasMessageContaining("M.BAS");
    }

    @Test
    void aFileThatIsNeitherIsRefusedWithAReason() {
        assertThatThrownBy(() -> Computers.boot(new byte[0]))
                .isInstanceOf(DiskException.class)
                .hasMessageContaining("wrong size");
    }
}
