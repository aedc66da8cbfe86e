package org.sandtable.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.games.BuildException;
import org.sandtable.games.Project;
import org.sandtable.games.ShippedScenarios;

class ExportTest {
    private static final Path SHIPPED = Path.of(System.getProperty("sandtable.root"), "scenarios");

    @TempDir
    Path root;

    private Path export(Path folder, ExportKind kind, int scale) throws BuildException, IOException {
        Path file = root.resolve("out/" + kind + "." + kind.extension());
        Exporter.run(Project.load(folder), kind, scale, file);
        return file;
    }

    private BufferedImage picture(Path folder, ExportKind kind, int scale) throws BuildException, IOException {
        return ImageIO.read(export(folder, kind, scale).toFile());
    }

    private String briefing(Path folder) throws BuildException, IOException {
        return Files.readString(export(folder, ExportKind.BRIEFING, 1));
    }

    @Test
    void anExportThatIsCancelledLeavesTheOlderFile() throws IOException {
        ShippedScenarios.copyTemplate("wargame", root.resolve("blank"));
        Path file = Files.writeString(root.resolve("map.png"), "older");
        Runnable cancel = () -> {
            throw new CancellationException();
        };

        assertThatThrownBy(() -> Exporter.run(Project.load(root.resolve("blank")), ExportKind.MAP, 1, file, cancel))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("older");
    }

    private static String wordsOf(String html) {
        return html.replaceAll("<[^>]*>", " ").replaceAll("\\s+", " ");
    }

    @ParameterizedTest
    @CsvSource({"a.PNG, MAP", "a.htm, BRIEFING", "a.html, BRIEFING", "a.csv, FORCES", "a.img, DISK", "png, DISK"})
    void anExtensionThatIsNoneOfOursMeansADisk(String name, ExportKind kind) {
        assertThat(ExportKind.of(Path.of(name))).isEqualTo(kind);
    }

    @Test
    void theMapHasEachSquaresIconInTheScenariosColours() throws Exception {
        BufferedImage map = picture(SHIPPED.resolve("invasion-north"), ExportKind.MAP, 2);
        assertThat(List.of(map.getWidth(), map.getHeight())).containsExactly(616, 308);
        // The top row of the stone bridge at [11, 7] begins with water, water, dark grey.
        assertThat(IntStream.range(2, 6).map(x -> map.getRGB(10 * 28 + x, 6 * 28 + 1)))
                .containsExactly(0xFF55AAFF, 0xFF55AAFF, 0xFF555555, 0xFF555555);
    }

    @ParameterizedTest
    @CsvSource({
        "wargame, UNIT, 154, 28",
        "wargame, TERRAIN, 154, 56",
        "stratego, UNIT, 208, 32",
        "stratego, TERRAIN, 240, 16"
    })
    void aSheetGoesBackIntoTheSlotsThatItCameFrom(String game, ExportKind kind, int width, int height)
            throws Exception {
        var desk = new Desk(root, game);
        Map<String, String> before = desk.texts();
        BufferedImage sheet = picture(desk.folder, kind, 1);
        assertThat(List.of(sheet.getWidth(), sheet.getHeight())).containsExactly(width, height);
        assertThat(desk.imports(desk.png("sheet.png", sheet), "--as " + kind + " --slot 1")
                        .changes())
                .isNotEmpty();
        assertThat(desk.texts()).isEqualTo(before);
    }

    @Test
    void forcesComeBackUnchanged() throws Exception {
        var desk = new Desk(root, "wargame");
        Files.writeString(desk.folder.resolve("blue.forces"), """
                army blue "Allies"
                unit "=1+1" GI icon blue_infantry strength 0 move 4 at [3, 10] aggression 4 // in reserve
                unit "1re \\"Légère\\"; a, b" AR icon blue_tank strength 9 move 6 range 3 at [4, 10]
                    enters turn 2 aggression 0 holds [5, 2] waits until turn 9
                unit " two  spaces" GI icon blue_infantry strength 1 move 0 at [5, 10]
                """);
        Map<String, String> before = desk.texts();
        Path file = export(desk.folder, ExportKind.FORCES, 1);
        assertThat(Files.readString(file)).startsWith("""
                \uFEFF"side","name","type","icon","strength","move","range","column","row","enters","aggression",\
                "holds","waits"\r
                "blue","'=1+1","GI","blue_infantry",0,4,,3,10,1,4,,\r
                "blue","1re ""Légère""; a, b","AR","blue_tank",9,6,3,4,10,2,0,"[5, 2]",9\r
                """);
        desk.imports(file, "");
        assertThat(desk.texts()).isEqualTo(before);
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.strings().withChars("'=+-@ \t\u00A0\u2028a1e.").ofMaxLength(5);
    }

    @Property(seed = "1815", tries = 500)
    void anyNameIsReadBackAndNoneIsAFormula(@ForAll("names") String name) {
        String cell = CsvText.toCell(name);
        assertThat(cell).doesNotMatch("(?s)\\s*[=+@-].*|[\\d.]*");
        assertThat(CsvText.fromCell(CsvText.tidy(cell))).isEqualTo(name);
    }

    @Test
    void anOrdinaryApostropheIsPartOfTheName() {
        assertThat(CsvText.toCell("'t Hooft")).isEqualTo("'t Hooft");
        assertThat(CsvText.fromCell("'t Hooft")).isEqualTo("'t Hooft");
    }

    @Test
    void aWargamesBriefingHasTheManualsFacts() throws Exception {
        assertThat(wordsOf(briefing(SHIPPED.resolve("invasion-north"))))
                .contains(
                        "RUN \"M\"",
                        "Blue wins by holding all 10 objectives",
                        "stone bridge, girder bridge 1 point -2 strength",
                        "open water boats only",
                        "1 0-5 0-4 0-4 0-3 0-3 1-2 1-2 2-1 2-1",
                        "1st Dragoons AR Armour 13 8 2 [5, 9] 1",
                        "Map worksheet");
    }

    @Test
    void strategosBriefingHasOnlyTheRanksInPlay() throws Exception {
        assertThat(wordsOf(briefing(SHIPPED.resolve("barrage"))))
                .contains("RUN \"DSK1.STRATEGO\"", "Scout 2 2 runs", "FCTN-6")
                .doesNotContain("Colonel");
    }

    @Test
    void aBriefingHoldsAllItNeedsAndUsersTextStaysText() throws Exception {
        var desk = new Desk(root, "wargame");
        Files.writeString(desk.folder.resolve("battle.game"), """
                format 1 game wargame title "</title><b>%s" briefing "<script>1 & 2</script>"
                """);
        Path army = desk.folder.resolve("blue.forces");
        Files.writeString(
                army, Files.readString(army).replace("unit \"", "unit \"<b>").replace("blue \"", "blue \"<b>"));
        String html = briefing(desk.folder);
        assertThat(html)
                .contains("&lt;/title&gt;&lt;b&gt;%s", "&lt;script&gt;1 &amp; 2")
                .doesNotContain("<b>", "<script", "url(")
                .doesNotContainPattern("(src|href)=\"(?!data:image/png)")
                .isEqualTo(briefing(desk.folder));
    }

    @Test
    void aScenarioWithErrorsLeavesAnOlderFileAlone() throws Exception {
        var desk = new Desk(root, "wargame");
        String older = briefing(desk.folder);
        Files.writeString(desk.folder.resolve("battlefield.map"), "legend");
        assertThatThrownBy(() -> briefing(desk.folder)).hasMessageContaining("battlefield.map:1");
        assertThat(Files.readString(root.resolve("out/briefing.html"))).isEqualTo(older);
    }
}
