package org.sandtable.ui.editors.game;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.games.Edition;
import org.sandtable.model.Picture;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.edit.GameEdits;

/** The settings that both games have. */
final class StorySections {
    private StorySections() {}

    static void add(Sheet sheet, Opponents opponents) {
        Composite story = sheet.section("Story");
        new Row(sheet, story, "Title").text(GameEdits.TITLE);
        new Row(sheet, story, "Briefing").paragraphs(GameEdits.BRIEFING);
        new Row(sheet, story, "Opponent")
                .choice(
                        GameEdits.OPPONENT,
                        scenario -> orNone(opponents.of(sheet.editing().draft()).stream()),
                        name -> name.isEmpty() ? "the default" : name)
                .withNote(scenario ->
                        "default: " + Edition.of(scenario).opponents().get(0));

        Composite splash = sheet.section("Splash picture");
        new Row(sheet, splash, "Opens with")
                .choice(GameEdits.SPLASH, StorySections::pictures, name -> name.isEmpty() ? "no picture" : name)
                .withDefault();
        new SplashPreview(sheet, splash);
    }

    private static List<String> pictures(Scenario scenario) {
        return orNone(scenario.artworks(Picture.class).map(Picture::getName));
    }

    private static List<String> orNone(Stream<String> names) {
        return Stream.concat(Stream.of(""), names).toList();
    }
}
