package org.sandtable.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.model.Square;
import org.sandtable.model.view.WargameScenario;

/** The sheet has two tiles: 1 is red with a white pixel at [1, 0], and 2 is clear but for a yellow bottom row. */
class TiledTest extends AtAWargame {
    private static final String TILESET = """
            <tileset firstgid="1" name="heath" tilewidth="14" tileheight="14" margin="1" spacing="2">
            <image source="art/sheet.png" trans="ff00ff"/></tileset>""";
    private static final int[] TILES = {1, 0x80000001, 0x20000001, 0xA0000001};

    @BeforeEach
    void drawTheSheet() throws IOException {
        desk.png(
                "art/sheet.png",
                32,
                16,
                (x, y) -> x < 16 ? x == 2 && y == 1 ? 0xFFFFFFFF : 0xFFFF0000 : y == 14 ? 0xFFFFFF00 : 0xFFFF00FF);
    }

    private Path tmx(String prologue, String content) throws IOException {
        return desk.file(
                "heath.tmx",
                prologue + "<map orientation=\"orthogonal\" width=\"4\" height=\"1\">\n" + content + "</map>");
    }

    private static String layer(String attributes, String data) {
        return "<layer width=\"4\" height=\"1\"><data " + attributes + ">" + data + "</data></layer>";
    }

    private static String base64(String compression, int... tiles) throws IOException {
        var plain = ByteBuffer.allocate(4 * tiles.length).order(ByteOrder.LITTLE_ENDIAN);
        plain.asIntBuffer().put(tiles);
        var packed = new ByteArrayOutputStream();
        try (OutputStream out = packer(compression, packed)) {
            out.write(plain.array());
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private static OutputStream packer(String compression, OutputStream out) throws IOException {
        return switch (compression) {
            case "gzip" -> new GZIPOutputStream(out);
            case "zlib" -> new DeflaterOutputStream(out);
            default -> out;
        };
    }

    /** Plain, mirrored, transposed, and turned clockwise. */
    private void assertTheFourTurns() {
        WargameScenario scenario = desk.wargame();
        assertThat(IntStream.rangeClosed(1, 4)
                        .mapToObj(column -> scenario.terrainAt(new Square(column, 1)))
                        .map(terrain -> String.join("", terrain.getRows()).indexOf('F')))
                .containsExactly(1, 12, 14, 27);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip"})
    void base64LayersAreRead(String compression) throws Exception {
        String attributes = "encoding=\"base64\" compression=\"" + compression + "\"";
        desk.imports(tmx("", TILESET + layer(attributes, "\n " + base64(compression, TILES) + "\n")), "");
        assertTheFourTurns();
    }

    @Test
    void anOldFileIsReadWithoutItsDoctypeBeingFetched() throws Exception {
        desk.file("map.dtd", "This would stop any parser that read it.");
        String tiles = Arrays.stream(TILES)
                .mapToObj(tile -> "<tile gid=\"" + Integer.toUnsignedString(tile) + "\"/>")
                .collect(Collectors.joining());
        desk.imports(
                tmx("<!DOCTYPE map SYSTEM \"" + root.resolve("map.dtd").toUri() + "\">", TILESET + layer("", tiles)),
                "");
        assertTheFourTurns();
    }

    @Test
    void anInfiniteJsonMapStartsAtItsFirstTile() throws Exception {
        desk.file("art/set.tsj", """
                {"name": "heath", "tilewidth": 14, "tileheight": 14, "margin": 1, "spacing": 2,
                 "image": "sheet.png"}""");
        var report = desk.imports(desk.file("heath.tmj", """
                {"infinite": true, "version": 1.2, "tilesets": [{"firstgid": 1, "source": "art\\/set.tsj"}], "layers": [
                  {"type": "group", "layers": [{"type": "tilelayer", "chunks": [
                    {"x": -3, "y": -9, "width": 3, "height": 2, "data": [0, 0, 0, 0, 1, 2147483649]},
                    {"x": 0, "y": -8, "width": 2, "height": 1, "data": [536870913, 2684354561]}]}]},
                  {"type": "tilelayer", "name": "Sketch", "visible": false},
                  {"type": "objectgroup", "name": "Spawns"}]}"""), "");
        assertTheFourTurns();
        assertThat(Desk.warningsOf(report)).contains("'Sketch' is hidden", "'Spawns' is not made of tiles");
    }

    @Test
    void layersAreStackedAndASecondImportAddsNothing() throws Exception {
        Path map = tmx("", TILESET + layer("encoding=\"csv\"", "1,1,\n1,1") + layer("encoding=\"csv\"", "0,2,0,0"));
        assertThat(desk.imports(map, "").changes())
                .containsExactly("Added terrain 4 heath_0", "Added terrain 5 heath_1", "Painted 4 squares of the map");
        assertThat(desk.wargame().terrainAt(new Square(2, 1)).getRows())
                .startsWith("BF" + "B".repeat(12))
                .endsWith("D".repeat(14));
        Map<String, String> once = desk.texts();
        desk.imports(map, "");
        assertThat(desk.texts()).isEqualTo(once);
    }

    @Test
    void aTileOfAKnownClassIsThatTerrainAndOthersMayHaveAnImageEach() throws Exception {
        desk.png("moor.png", 32, 32, (x, y) -> 0xFFFFFFFF);
        String tileset = """
                <tileset firstgid="10"><tile id="0" class="Red City"/>
                <tile id="7" type="Moor"><image source="moor.png"/></tile></tileset>""";
        var report = desk.imports(tmx("", TILESET + tileset + layer("encoding=\"csv\"", "10,17,0,0")), "");
        assertThat(desk.texts().get("battlefield.map")).contains("\"m\" moor", "\"Cm........|");
        assertThat(Desk.warningsOf(report)).contains("scaled to 14 by 14");
    }

    @Test
    void anImageMayBeEmbeddedAndATileMayGiveOnlyPartOfItsRectangle() throws Exception {
        Path halves = desk.png("halves.png", 28, 14, (x, y) -> x < 14 ? 0xFFFF0000 : 0xFFFFFFFF);
        String png = Base64.getMimeEncoder().encodeToString(Files.readAllBytes(halves));
        String tileset = """
                <tileset firstgid="1"><tile id="0" x="14" width="14">
                <image format="png"><data encoding="base64">%s</data></image></tile></tileset>""".formatted(png);
        desk.imports(tmx("", tileset + layer("encoding=\"csv\"", "1,0,0,0")), "");
        assertThat(desk.wargame().terrainAt(new Square(1, 1)).getRows()).containsOnly("F".repeat(14));
    }

    @Test
    void theTilesOfAnOldJsonFileAreMembersNamedByTheirIds() throws Exception {
        desk.imports(desk.file("old.json", """
                {"width": 1, "height": 1, "tilesets": [{"firstgid": 1, "tiles": {"3": {"type": "woods"}}}],
                 "layers": [{"type": "tilelayer", "width": 1, "height": 1, "data": [4]}]}"""), "");
        assertThat(desk.wargame().terrainAt(new Square(1, 1)).getName()).isEqualTo("woods");
    }

    @Test
    void theBackgroundShowsThroughAndWhatIsNotDrawnAsInTiledIsSaid() throws Exception {
        var report = desk.imports(desk.file("heath.tmx", """
                <map width="1" height="1" tilewidth="14" tileheight="7" backgroundcolor="#ffffff">%s
                <layer name="Crops" width="1" height="1" offsetx="0" offsety="-2.5" opacity="0.5" tintcolor="#ffffff">
                <data encoding="csv">2</data></layer>
                <layer name="Ghost" width="1" height="1" opacity="0"><data encoding="csv">1</data></layer>
                </map>""".formatted(TILESET)), "");
        assertThat(desk.wargame().terrainAt(new Square(1, 1)).getRows())
                .startsWith("F".repeat(14))
                .endsWith("D".repeat(14));
        assertThat(Desk.warningsOf(report))
                .contains("'Crops' was drawn without its offset and opacity", "'Ghost' is hidden", "map's grid");
    }

    @Test
    void anErrorOfMeaningInJsonPointsAtItsObject() throws Exception {
        desk.refuses(desk.file("heath.tmj", """
                {"width": 2, "height": 1,
                 "layers": [
                  {"type": "objectgroup"},
                  {"type": "tilelayer", "width": 2, "height": 1, "data": [1]}]}"""), "", "heath.tmj:4:1:", "1 tile");
    }

    @Test
    void aWebDoctypeIsAcceptedAndNeverFetched() throws Exception {
        try (var server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false);
            String doctype = "<!DOCTYPE map SYSTEM \"http://localhost:%s/map.dtd\">"
                    .formatted(server.socket().getLocalPort());
            Path map = tmx(doctype, TILESET + layer("encoding=\"base64\" compression=\"zlib\"", base64("zlib", TILES)));
            // A parser that asked the server would wait for ever for its answer.
            assertTimeoutPreemptively(Duration.ofMinutes(1), () -> desk.imports(map, ""));
            assertThat(server.accept()).isNull();
        }
        assertTheFourTurns();
    }

    @Test
    void entitiesAreRefusedAtTheirLine() throws Exception {
        String prologue = "<!DOCTYPE map [\n<!ENTITY tiles SYSTEM \""
                + desk.file("tiles.txt", "1,1,1,1").toUri() + "\">]>";
        desk.refuses(
                tmx(prologue, TILESET + layer("encoding=\"csv\"", "&tiles;")), "", "heath.tmx:2:1:", "external entity");
    }

    @Test
    void dataThatInflatesPastTheLimitIsRefusedAtItsLine() throws Exception {
        String data = base64("zlib", new int[4 * 1024 * 1024 + 1]);
        desk.refuses(tmx("", layer("encoding=\"base64\" compression=\"zlib\"", data)), "", "heath.tmx:2:1:", "16 MB");
    }

    @Test
    void whatCannotBeUsedIsRefusedWithItsCause() throws Exception {
        String ones = layer("encoding=\"csv\"", "1,1,1,1");
        desk.refuses(tmx("", layer("encoding=\"base64\" compression=\"zstd\"", "AAAA")), "", "'zstd'", "save again");
        desk.refuses(tmx("", TILESET + layer("encoding=\"csv\"", "1,1,1")), "", "3 tiles");
        desk.refuses(tmx("", TILESET + layer("encoding=\"csv\"", "1,1,1,3")), "", "tile 2");
        desk.refuses(tmx("", ones), "", "no tileset");
        desk.refuses(tmx("", "<tileset firstgid=\"1\" source=\"gone.tsx\"/>" + ones), "", "'gone.tsx' is missing");
        desk.refuses(tmx("", TILESET.replace("art/", root + "/art/") + ones), "", "relative path");
        desk.refuses(tmx("", "<group>".repeat(5000)), "", "nested");
        desk.refuses(desk.file("iso.tmx", "<map orientation=\"isometric\"/>"), "", "'isometric'");
        desk.refuses(desk.file("empty.tmj", ""), "", "is empty");
        desk.refuses(desk.file("cut.tmj", "{\"layers\": [\n{\"data\": [1,"), "", "cut.tmj:2:1:", "cut short");
        desk.refuses(desk.file("deep.tmj", "{\"layers\": " + "[".repeat(50_000)), "", "damaged");
    }
}
