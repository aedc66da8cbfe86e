package org.sandtable.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.sandtable.games.AtomicFile;
import org.sandtable.games.BuildException;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.model.Square;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.scenario.art.Slot;

/** A new scenario, and beside it the files to import. */
final class Desk {
    private static final Pattern OPTION = Pattern.compile("--(\\w+) (\\S+)");

    final Path folder;
    private final Path root;

    Desk(Path root, String game) throws IOException {
        this.root = root;
        folder = root.resolve("my " + game);
        ShippedScenarios.copyTemplate(game, folder);
    }

    Path file(String name, String text) throws IOException {
        return file(name, text.getBytes(StandardCharsets.UTF_8));
    }

    Path file(String name, byte[] bytes) throws IOException {
        AtomicFile.write(root.resolve(name), bytes);
        return root.resolve(name);
    }

    Path png(String name, int width, int height, IntBinaryOperator argb) throws IOException {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, argb.applyAsInt(i % width, i / width));
        }
        return png(name, image);
    }

    Path png(String name, BufferedImage image) throws IOException {
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return file(name, bytes.toByteArray());
    }

    /** @param flags as on the command line */
    ImportReport imports(Path file, String flags) throws SourceException, BuildException {
        var options = new ImportOptions(
                option(flags, "as").map(kind -> ImportKind.valueOf(kind.toUpperCase(Locale.ROOT))),
                option(flags, "slot").map(Integer::valueOf),
                option(flags, "crop").map(Square::valueOf),
                option(flags, "map").map(Integer::valueOf));
        return Importer.run(file, folder, options);
    }

    private static Optional<String> option(String flags, String name) {
        return OPTION.matcher(flags)
                .results()
                .filter(flag -> flag.group(1).equals(name))
                .map(flag -> flag.group(2))
                .findFirst();
    }

    /** The import is refused with these words, and the folder is as it was. */
    void refuses(Path file, String flags, String... words) throws IOException {
        Map<String, String> before = texts();
        assertThatThrownBy(() -> imports(file, flags))
                .isInstanceOfAny(SourceException.class, BuildException.class)
                .hasMessageContainingAll(words);
        assertThat(texts()).isEqualTo(before);
    }

    Map<String, String> texts() throws IOException {
        var texts = new TreeMap<String, String>();
        try (var files = Files.list(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                texts.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        return texts;
    }

    Scenario scenario() {
        return ScenarioFolder.load(folder).scenario().orElseThrow();
    }

    WargameScenario wargame() {
        return (WargameScenario) scenario();
    }

    List<String> unitRows(int slot) {
        return new Slot(Slot.Kind.UNIT, slot).icon(scenario()).orElseThrow().getRows();
    }

    static String warningsOf(ImportReport report) {
        return report.warnings().stream().map(Problem::toString).collect(Collectors.joining("\n"));
    }
}
