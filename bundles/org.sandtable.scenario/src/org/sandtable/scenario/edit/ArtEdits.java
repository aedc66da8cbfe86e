package org.sandtable.scenario.edit;

import java.util.List;
import java.util.stream.Collectors;
import org.sandtable.model.Artwork;
import org.sandtable.model.Icon;
import org.sandtable.model.IconSheet;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Scenario;

/** Edits to icons and pictures. */
public final class ArtEdits {
    private static final String PICTURES = "splash.icons";

    private ArtEdits() {}

    /** Gives art new pixels. Its name, slot and attributes stay. */
    public static Edit redraw(Artwork art, List<String> rows) {
        List<String> quoted = rows.stream().map(Layout::quote).toList();
        return new Edit("Redraw " + art.getName(), new Layout(art).set(art, Literals.ARTWORK__ROWS, quoted));
    }

    /** Adds an icon, with default attributes, at the end of the file that has the others of its kind. */
    public static Edit add(Scenario scenario, Icon icon) {
        Icon neighbour = scenario.artworks(Icon.class)
                .filter(icon.eClass()::isInstance)
                .findFirst()
                .orElseThrow();
        String heading = (icon instanceof Terrain ? "terrain " : "unit ") + icon.getSlot() + " " + icon.getName();
        return new Edit("Add " + icon.getName(), List.of(new Layout(neighbour).append(spell(heading, icon.getRows()))));
    }

    /** Adds a picture and opens the game with it. For a scenario that has no splash yet. */
    public static Edit addSplash(Scenario scenario, String name, List<String> rows) {
        Layout sheet = scenario.documents(IconSheet.class)
                .filter(each -> Layout.fileOf(each).equalsIgnoreCase(PICTURES))
                .findFirst()
                .map(Layout::new)
                .orElseGet(() -> Layout.ofNewFile(PICTURES, scenario.game()));
        return new Edit(
                "Add " + name,
                List.of(
                        sheet.append(spell("picture " + name, rows)),
                        new Layout(scenario.game()).append("splash " + name)));
    }

    private static String spell(String heading, List<String> rows) {
        return heading + rows.stream().map(row -> "\n    " + Layout.quote(row)).collect(Collectors.joining());
    }
}
