package org.sandtable.scenario.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.sandtable.model.BattleMap;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.text.Problem;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.Shapes;

/** A real scenario under edit, in memory. Every stroke must leave it free of errors. */
final class Field {
    static final String MAP = "battlefield.map";
    static final String TERRAIN = "terrain.icons";
    private static final Path ROOT = Path.of(System.getProperty("sandtable.root"));

    private final Map<String, String> texts = new TreeMap<>();
    private WargameScenario scenario;

    private Field(String folder) throws IOException {
        try (var files = Files.list(ROOT.resolve(folder))) {
            for (Path file : files.toList()) {
                texts.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        // Helicopters can start on any terrain.
        texts.replaceAll((file, text) -> text.replaceAll("\" +(GI|EN|AR|GN|BT) ", "\" AI "));
        parse();
    }

    static Field template() throws IOException {
        return new Field("bundles/org.sandtable.games/src/org/sandtable/games/templates/wargame");
    }

    static Field shipped(String name) throws IOException {
        return new Field("scenarios/" + name);
    }

    private void parse() {
        ScenarioFolder folder = ScenarioFolder.load(Path.of("unsaved"), texts);
        assertThat(folder.problems()).filteredOn(Problem::isError).isEmpty();
        scenario = (WargameScenario) folder.scenario().orElseThrow();
    }

    WargameScenario scenario() {
        return scenario;
    }

    Survey survey() {
        return new Survey(scenario);
    }

    String text(String file) {
        return texts.get(file);
    }

    Field rewrite(String file, UnaryOperator<String> change) {
        texts.put(file, change.apply(texts.get(file)));
        parse();
        return this;
    }

    Field apply(Edit edit) {
        texts.replaceAll(edit::applyTo);
        parse();
        return this;
    }

    Terrain terrain(String name) {
        return scenario.artworks(Terrain.class)
                .filter(terrain -> terrain.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    Brush brush(String terrain) {
        return new Brush(survey(), terrain(terrain), true);
    }

    Field cleared() {
        return apply(brush("open_ground").everywhere().edit());
    }

    /** @param corners the column and row of each point of the stroke */
    Field draw(String terrain, int... corners) {
        return apply(brush(terrain).along(route(corners)).edit());
    }

    static List<Square> route(int... corners) {
        var route = new ArrayList<>(List.of(new Square(corners[0], corners[1])));
        for (int i = 2; i < corners.length; i += 2) {
            route.addAll(Shapes.path(route.remove(route.size() - 1), new Square(corners[i], corners[i + 1])));
        }
        return route;
    }

    String at(int column, int row) {
        return scenario.terrainAt(new Square(column, row)).getName();
    }

    List<String> along(int... corners) {
        return route(corners).stream()
                .map(square -> at(square.column(), square.row()))
                .toList();
    }

    /** The top left of the map as its file has it, a line for each row. */
    String corner(int columns, int rows) {
        return map().getRows().stream()
                .limit(rows)
                .map(row -> row.substring(0, columns) + "\n")
                .collect(Collectors.joining());
    }

    BattleMap map() {
        return scenario.documents(BattleMap.class).findFirst().orElseThrow();
    }
}
