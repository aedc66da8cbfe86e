package org.sandtable.games.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    private record Key(int number) {}

    private record Holder(Object content) {}

    @Test
    void aWriteThatFailsIsReportedAndDoesNotStopTheNext(@TempDir Path folder) {
        Store store = Store.in(folder);
        store.keep(new Key(1), new Holder(new Object()));
        store.keep(new Key(2), new Holder("plain"));

        assertThatThrownBy(store::flush).hasRootCauseInstanceOf(IllegalArgumentException.class);
        assertThat(store.find(new Key(2), Holder.class)).contains(new Holder("plain"));
    }
}
