package org.sandtable.games.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TableTest {
    private enum Colour {
        PLAIN,
        FANCY {}
    }

    private record Holder(Object value) {}

    private record Everything(
            int number, long big, boolean truth, List<String> texts, Optional<Path> file, Colour colour) {}

    @Property(seed = "7", tries = 100)
    void aValueComesBackEqual(@ForAll int number, @ForAll long big, @ForAll boolean truth, @ForAll List<String> texts)
            throws Exception {
        Optional<Path> file = Optional.of(Path.of("a b", "c.orders")).filter(path -> truth);
        var value = new Holder(new Everything(number, big, truth, texts, file, truth ? Colour.FANCY : Colour.PLAIN));
        assertThat(roundTrip(value)).isEqualTo(value);
    }

    @Test
    void setsAndMapsKeepTheirOrder() throws Exception {
        var map = new LinkedHashMap<Integer, String>();
        List.of(30, 2, 100).forEach(key -> map.put(key, "x"));
        assertThat(roundTrip(new Holder(map)).value()).isInstanceOf(Map.class).hasToString("{30=x, 2=x, 100=x}");
        assertThat(roundTrip(new Holder(new LinkedHashSet<>(map.keySet()))).value())
                .isInstanceOf(Set.class)
                .hasToString("[30, 2, 100]");
    }

    @Test
    void aComponentMayBeNull() throws Exception {
        assertThat(roundTrip(new Holder(null))).isEqualTo(new Holder(null));
    }

    @Test
    void bytesComeBack() throws Exception {
        assertThat(roundTrip(new Holder(new byte[] {1, -1})).value()).isEqualTo(new byte[] {1, -1});
    }

    @Test
    void whatIsSharedDoesNotShowInTheBytes() {
        List<Integer> shared = List.of(1000);
        assertThat(TableWriter.write(new Holder(List.of(shared, shared))))
                .isEqualTo(TableWriter.write(new Holder(List.of(List.of(1000), new ArrayList<>(List.of(1000))))));
    }

    @Test
    void valuesThatPrintAlikeAreWrittenDifferently() {
        assertThat(List.of(1, 1L, "1", Path.of("1"), List.of(1), Set.of(1), Optional.of(1)))
                .map(value -> ByteBuffer.wrap(TableWriter.write(new Holder(value))))
                .doesNotHaveDuplicates();
    }

    @Test
    void anythingElseIsRefusedByName() {
        assertThatThrownBy(() -> TableWriter.write(new Holder(new StringBuilder())))
                .hasMessageContaining("StringBuilder");
    }

    private static Holder roundTrip(Holder value) throws ReflectiveOperationException {
        return TableReader.read(ByteBuffer.wrap(TableWriter.write(value)), Holder.class);
    }
}
