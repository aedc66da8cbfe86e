package org.sandtable.exchange;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Tests that each import into a new wargame. */
abstract class AtAWargame {
    @TempDir
    Path root;

    Desk desk;

    @BeforeEach
    final void newWargame() throws IOException {
        desk = new Desk(root, "wargame");
    }
}
