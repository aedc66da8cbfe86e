package org.sandtable.scenario.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Artwork;
import org.sandtable.model.Icon;
import org.sandtable.model.IconSheet;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Picture;
import org.sandtable.model.Terrain;
import org.sandtable.model.Wargame;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.art.Slot;

/** Edits to icons, pictures and their palette. */
public final class ArtEdits {
    private static final String PICTURES = "splash.icons";
    static final Phrase PALETTE = new Phrase("", Literals.WARGAME__PALETTE);

    private ArtEdits() {}

    /** Gives art new pixels. Its name, slot and attributes stay, and so does the spelling of a row that is the same. */
    public static Edit redraw(Artwork art, List<String> rows) {
        List<String> old = art.getRows();
        var quoted = new ArrayList<String>();
        for (int y = 0; y < rows.size(); y++) {
            quoted.add(Layout.quote(
                    y < old.size() && old.get(y).equalsIgnoreCase(rows.get(y)) ? old.get(y) : rows.get(y)));
        }
        return new Edit("Redraw " + art.getName(), new Layout(art).set(art, Literals.ARTWORK__ROWS, quoted));
    }

    /** Gives an icon the pixels, effects and name of another. Whatever used it goes on using it. */
    public static Edit replace(Icon old, Icon icon) throws EditRefused {
        var changes = new ArrayList<>(redraw(old, icon.getRows()).replacements());
        if (!old.getName().equals(icon.getName())) {
            changes.addAll(ArtNames.rename(old, icon.getName()).replacements());
        }
        if (old instanceof Terrain terrain && icon instanceof Terrain model) {
            changes.add(TerrainEdits.copyEffects(model, terrain));
        }
        return new Edit("Replace " + old.getName(), changes);
    }

    /** Adds an icon below the one of its kind with the next lower slot, or else at the end of a file of its kind. */
    public static Edit add(Scenario scenario, Icon icon) {
        Slot slot = Slot.of(icon);
        String effects = icon instanceof Terrain terrain ? TerrainEdits.spell(terrain) : "";
        String text = spell(slot + " " + icon.getName() + effects, icon.getRows());
        List<? extends Icon> others = scenario.artworks(slot.kind().type()).toList();
        Replacement addition = others.stream()
                .filter(other -> other.getSlot() < icon.getSlot())
                .max(Comparator.comparingInt(Icon::getSlot))
                .map(above -> new Layout(above).addUnindentedBelow(NodeModelUtils.getNode(above), "\n" + text))
                .orElseGet(
                        () -> fileFor(scenario, others, slot.kind() + ".icons").append(text));
        return new Edit("Add " + icon.getName(), List.of(addition));
    }

    /** Adds a picture. If the scenario has no splash yet, the game opens with it. */
    public static Edit addPicture(Scenario scenario, String name, List<String> rows) {
        Layout sheet = fileFor(scenario, scenario.artworks(Picture.class).toList(), PICTURES);
        var changes = new ArrayList<>(List.of(sheet.append(spell("picture " + name, rows))));
        if (scenario.game().getSplash() == null) {
            changes.add(new Layout(scenario.game()).append("splash " + name));
        }
        return new Edit("Add " + name, changes);
    }

    /** Sets one of the sixteen colours to one of the CoCo's 64. A game with the usual palette gets one of its own. */
    public static Edit setColour(WargameScenario scenario, int pixel, int colour) {
        var colours = new ArrayList<>(scenario.palette());
        colours.set(pixel, colour);
        return new Edit(
                "Change the Palette", colours.equals(scenario.palette()) ? List.of() : setPalette(scenario, colours));
    }

    static List<Replacement> setPalette(WargameScenario scenario, List<Integer> colours) {
        List<String> words = colours.stream().map(String::valueOf).toList();
        var game = (Wargame) scenario.game();
        return game.getPalette() == null
                ? PALETTE.setBelow(game, "palette " + String.join(" ", words))
                : new Layout(game).set(game.getPalette(), Literals.PALETTE__COLOURS, words);
    }

    /** The file that has others of the kind, or else the one with a name, which may have to be made. */
    private static Layout fileFor(Scenario scenario, List<? extends Artwork> others, String name) {
        Optional<Layout> named = scenario.documents(IconSheet.class)
                .filter(sheet -> Layout.fileOf(sheet).equalsIgnoreCase(name))
                .findFirst()
                .map(Layout::new);
        return others.isEmpty()
                ? named.orElseGet(() -> Layout.ofNewFile(name, scenario.game()))
                : new Layout(others.get(0));
    }

    private static String spell(String heading, List<String> rows) {
        return heading + rows.stream().map(row -> "\n    " + Layout.quote(row)).collect(Collectors.joining());
    }
}
