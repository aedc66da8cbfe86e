package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Severity;
import org.sandtable.model.view.Scenario;

/** A small sound scenario as text, for a test to spoil. */
record Sample(Map<String, String> files) {
    static final String OPEN_ROW = "\"......................\"\n";

    static Sample stratego() {
        String icons = IntStream.rangeClosed(1, 26)
                        .mapToObj(slot -> art("unit " + slot + " piece" + slot, 16, 16))
                        .collect(Collectors.joining())
                + IntStream.rangeClosed(1, 7)
                        .mapToObj(slot -> art("terrain " + slot + " ground" + slot, 16, 16))
                        .collect(Collectors.joining());
        return new Sample(
                Map.of("a.game", "format 1\ngame stratego\ntitle \"Test\"\n", "a.icons", icons, "a.setups", """
                setup "Line"
                    row 10 9 8 8 7 7 7 6 6 6
                    row 6 5 5 5 5 4 4 4 4 3
                    row 3 3 3 3 2 2 2 2 2 2
                    row 2 2 1 B B B B B B F
                """));
    }

    /** A river along row 6, with a bridge; Red holds the one town. */
    static Sample wargame() {
        String icons = List.of(
                        "unit 1 blue_tank",
                        "unit 11 blue_back",
                        "unit 12 red_back",
                        "unit 13 red_tank",
                        "terrain 1 clear cost 2 bombable",
                        "terrain 2 water cost water",
                        "terrain 9 bridge modifier -2",
                        "terrain 32 red_town cost 3 modifier +3",
                        "terrain 34 blue_town cost 3 modifier 3",
                        "terrain 41 blown cost water",
                        "terrain 43 explosion",
                        "terrain 44 rubble cost impassable")
                .stream()
                .map(heading -> art(heading, 14, 14))
                .collect(Collectors.joining());
        String map = "legend\n\".\" clear\n\"~\" water\n\"=\" bridge\n\"T\" red_town\nrows\n"
                + "\"....T.................\"\n" + OPEN_ROW.repeat(4) + "\"~~~~=~~~~~~~~~~~~~~~~~\"\n"
                + OPEN_ROW.repeat(5);
        return new Sample(Map.of(
                "a.game",
                "format 1\ngame wargame\ntitle \"Test\"\n",
                "a.icons",
                icons,
                "a.map",
                map,
                "blue.forces",
                "army blue \"Allies\"\nunit \"1st Armoured\" AR icon blue_tank strength 12 move 6 at [4, 9]\n",
                "red.forces",
                "army red \"Axis\"\nunit \"Guards\" GI icon red_tank strength 9 move 4 at [5, 1]\n"));
    }

    static String art(String heading, int width, int height) {
        return heading + "\n" + ("\t\"" + "1".repeat(width) + "\"\n").repeat(height);
    }

    Sample with(String file, String text) {
        var changed = new TreeMap<>(files);
        changed.put(file, text);
        return new Sample(changed);
    }

    Sample without(String file) {
        var changed = new TreeMap<>(files);
        changed.remove(file);
        return new Sample(changed);
    }

    Sample add(String file, String lines) {
        return with(file, files.get(file) + lines + "\n");
    }

    /** Replaces the first occurrence. */
    Sample change(String file, String old, String replacement) {
        String text = files.get(file);
        assertThat(text).contains(old);
        int start = text.indexOf(old);
        return with(file, text.substring(0, start) + replacement + text.substring(start + old.length()));
    }

    Sample changeAll(UnaryOperator<String> change) {
        var changed = new TreeMap<>(files);
        changed.replaceAll((file, text) -> change.apply(text));
        return new Sample(changed);
    }

    Path writeTo(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (var file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    ScenarioFolder load() {
        return ScenarioFolder.load(Path.of("unsaved"), files);
    }

    <T extends Scenario> T as(Class<T> game) {
        ScenarioFolder folder = load();
        assertThat(folder.problems()).isEmpty();
        return game.cast(folder.scenario().orElseThrow());
    }

    void isSound() {
        assertThat(load().problems()).isEmpty();
    }

    /** Asserts that the one problem is this error, underlining this text. */
    Problem hasError(Rule rule, String underlined) {
        return hasOnly(Severity.ERROR, rule, underlined);
    }

    Problem hasWarning(Rule rule, String underlined) {
        return hasOnly(Severity.WARNING, rule, underlined);
    }

    private Problem hasOnly(Severity severity, Rule rule, String underlined) {
        ScenarioFolder folder = load();
        assertThat(folder.problems()).hasSize(1);
        Problem problem = folder.problems().get(0);
        String text = files.getOrDefault(problem.file().getFileName().toString(), "");
        assertThat(List.of(
                        problem.severity(),
                        problem.code(),
                        text.substring(problem.offset(), problem.offset() + problem.length())))
                .as(problem.toString())
                .containsExactly(severity, rule.code(), underlined);
        assertThat(folder.scenario().isPresent()).isEqualTo(severity == Severity.WARNING);
        return problem;
    }
}
