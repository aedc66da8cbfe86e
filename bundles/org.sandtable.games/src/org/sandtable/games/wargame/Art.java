package org.sandtable.games.wargame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sandtable.model.Side;
import org.sandtable.model.text.MachineText;
import org.sandtable.model.text.TextLimit;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Combatant;
import org.sandtable.model.view.WargameScenario;

/** The givens of {@code wargame.screens.art}. Pictures and texts are given by their place in an {@link ArtStore}. */
record Art(
        List<List<Integer>> palettes,
        List<byte[]> pens,
        List<byte[]> font,
        List<Integer> poster,
        List<Integer> icons,
        List<Integer> counterIcons,
        List<Integer> briefingLines,
        int title,
        int caption,
        List<Integer> armyNames,
        List<Integer> unitNames,
        List<Integer> terrainNames) {
    static final String MODULE = "wargame.screens.art";

    private static final int TEXT_COLUMNS = 51;
    private static final int TERRAIN_NAME_LENGTH = 20;
    private static final List<Side> SIDES = List.of(Side.BLUE, Side.RED);

    /** The large pieces are stored first, so that the small ones fill the gaps. */
    static Art of(WargameScenario scenario, ArtStore store) {
        var inks = new Inks(scenario.palette());
        var poster = new Poster(scenario, inks);
        String title = TextLimit.WARGAME_TITLE.fit(scenario.title());
        return new Art(
                List.of(scenario.palette(), inks.compositePalette()),
                inks.pens(),
                Font.shapes(),
                poster.lines().stream().map(store::add).toList(),
                icons(scenario, store),
                byUnit(scenario, unit -> scenario.terrainSlots() + unit.iconSlot()),
                briefing(scenario).stream().map(store::add).toList(),
                store.add(title),
                store.add(poster.showsTitle() ? "A SANDTABLE WARGAME" : title),
                SIDES.stream()
                        .map(side -> store.add(TextLimit.ARMY.fit(scenario.armyName(side))))
                        .toList(),
                byUnit(scenario, unit -> store.add(TextLimit.UNIT.fit(unit.name()))),
                terrainNames(scenario).stream().map(store::add).toList());
    }

    /** The terrain by slot, and then the units. The game never draws a slot that is empty. */
    private static List<Integer> icons(WargameScenario scenario, ArtStore store) {
        var bitmaps = new ArrayList<Optional<Bitmap>>();
        IntStream.rangeClosed(0, scenario.terrainSlots()).forEach(slot -> bitmaps.add(scenario.terrainIcon(slot)));
        IntStream.rangeClosed(1, scenario.unitSlots()).forEach(slot -> bitmaps.add(scenario.unitIcon(slot)));
        return bitmaps.stream()
                .map(bitmap -> bitmap.map(icon -> store.add(Pixels.pairs(icon.width(), icon.height(), icon::pixel)))
                        .orElse(0))
                .toList();
    }

    /** A table that the game indexes by {@code UnitId}. */
    private static List<Integer> byUnit(WargameScenario scenario, Function<Combatant, Integer> entry) {
        var table = new ArrayList<>(List.of(0));
        for (Side side : SIDES) {
            List<Combatant> units = scenario.units(side);
            units.forEach(unit -> table.add(entry.apply(unit)));
            table.addAll(Collections.nCopies(WargameScenario.MAX_UNITS - units.size(), 0));
        }
        return table;
    }

    private static List<String> terrainNames(WargameScenario scenario) {
        return IntStream.rangeClosed(0, scenario.terrainSlots())
                .mapToObj(slot -> scenario.terrain(slot)
                        .map(terrain -> MachineText.fit(terrain.getName().replace('_', ' '), TERRAIN_NAME_LENGTH))
                        .orElse(""))
                .toList();
    }

    /** Wrapped at spaces, with an empty line between paragraphs. */
    private static List<String> briefing(WargameScenario scenario) {
        var lines = new ArrayList<String>();
        for (String paragraph :
                TextLimit.BRIEFING.fit(scenario.briefing()).lines().toList()) {
            if (!lines.isEmpty()) {
                lines.add("");
            }
            String rest = paragraph.strip();
            while (rest.length() > TEXT_COLUMNS) {
                int space = rest.lastIndexOf(' ', TEXT_COLUMNS);
                int end = space > 0 ? space : TEXT_COLUMNS;
                lines.add(rest.substring(0, end));
                rest = rest.substring(end).strip();
            }
            lines.add(rest);
        }
        return lines;
    }
}
