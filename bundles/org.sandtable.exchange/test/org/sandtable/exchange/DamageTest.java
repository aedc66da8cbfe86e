package org.sandtable.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.Scenario;

/** A file with any one byte changed is read or refused, and never crashes a reader. */
class DamageTest {
    private static final byte[] DAMAGE = "09-\"<,|\n\0é".getBytes(StandardCharsets.ISO_8859_1);
    private static final int TRIES = 150;
    private static final Map<String, String> FILES = Map.of(
            "a.csv", "name,type,icon,strength,move,at\nGuards,GI,1,9,4,\"[3, 10]\"\n",
            "b.csv", "W,.,woods\n-1,C,~\n",
            "a.mag", "CR:32|33\nCC:15|1\nCH:80\nCH:1\nM+\nMS:2|1\nMB:4\nMP:32|33\nM-\n",
            "a.tmx", """
                    <map width="2" height="1"><tileset firstgid="1" tilewidth="7" tileheight="7" margin="00">
                    <image source="a.png"/></tileset>
                    <layer width="2" height="1"><data encoding="base64">AQAAAAEAAAA=</data></layer></map>""",
            "a.tmj", """
                    {"width":2,"height":1,"tilesets":[{"firstgid":1,"tilewidth":7,"tileheight":7,"image":"a.png"}],
                    "layers":[{"type":"tilelayer","width":2,"height":1,"data":[1,2]}]}""");

    @ParameterizedTest
    @ValueSource(strings = {"a.png", "a.csv", "b.csv", "a.mag", "a.tmx", "a.tmj"})
    void aDamagedFileIsReadOrRefused(String name, @TempDir Path root) throws Exception {
        var desk = new Desk(root, "wargame");
        Scenario scenario = desk.scenario();
        Path picture = desk.png("a.png", 14, 14, (x, y) -> 0xFF000000 + x * y * 999);
        Path file = FILES.containsKey(name) ? desk.file(name, FILES.get(name)) : picture;
        assertThat(isRead(file, scenario)).isTrue();

        byte[] whole = Files.readAllBytes(file);
        var random = new Random(1);
        int refused = 0;
        for (int i = 0; i < TRIES; i++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(whole.length)] = DAMAGE[random.nextInt(DAMAGE.length)];
            refused += isRead(Files.write(file, damaged), scenario) ? 0 : 1;
        }
        assertThat(refused).isPositive();
    }

    private static boolean isRead(Path file, Scenario scenario) {
        var source = new Source(file);
        var noOptions = new ImportOptions(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
        try {
            Importer.read(source, new Draft(source, scenario, noOptions));
            return true;
        } catch (SourceException refusal) {
            return false;
        }
    }
}
