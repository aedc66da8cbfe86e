package org.sandtable.exchange;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sandtable.model.Icon;
import org.sandtable.model.ModelFactory;
import org.sandtable.model.Terrain;
import org.sandtable.model.UnitIcon;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.edit.ArtEdits;
import org.sandtable.scenario.edit.FreshNames;
import org.sandtable.scenario.syntax.Wording;

/** Puts pictures into icon slots. */
final class IconImport {
    private IconImport() {}

    /** @param kind units or terrain */
    static void add(List<Pixels> cells, ImportKind kind, Draft draft) throws SourceException {
        List<Pixels> pictures = cells.stream().filter(cell -> !cell.isBlank()).toList();
        if (pictures.isEmpty()) {
            throw draft.source().refusal("There is no icon in this file that is not wholly transparent");
        }
        Scenario scenario = draft.scenario();
        List<Integer> slots =
                isWholeSheet(cells, kind, draft) ? placesOf(cells) : slotsFor(pictures.size(), kind, draft);
        var inks = new Inks(scenario);
        var names = new FreshNames(scenario, classOf(kind));
        for (int i = 0; i < pictures.size(); i++) {
            int slot = slots.get(i);
            List<String> rows = inks.rowsOf(pictures.get(i));
            Optional<? extends Icon> old = iconIn(slot, kind, scenario);
            if (old.isPresent()) {
                draft.add(
                        ArtEdits.redraw(old.get(), rows),
                        "Redrew " + kind + " " + slot + " " + old.get().getName());
            } else {
                create(kind, slot, names.take(draft.source().stem()), rows, draft);
            }
        }
        inks.report(draft);
    }

    static void create(ImportKind kind, int slot, String name, List<String> rows, Draft draft) {
        Icon icon = kind == ImportKind.UNIT
                ? ModelFactory.eINSTANCE.createUnitIcon()
                : ModelFactory.eINSTANCE.createTerrain();
        icon.setSlot(slot);
        icon.setName(name);
        icon.getRows().addAll(rows);
        draft.add(ArtEdits.add(draft.scenario(), icon), "Added " + kind + " " + slot + " " + name);
    }

    /** An exported sheet has a cell for every slot, and its gaps are the empty ones. */
    private static boolean isWholeSheet(List<Pixels> cells, ImportKind kind, Draft draft) {
        return cells.size() == lastSlot(kind, draft.scenario()) && draft.slot().equals(Optional.of(1));
    }

    private static List<Integer> placesOf(List<Pixels> cells) {
        return IntStream.rangeClosed(1, cells.size())
                .filter(place -> !cells.get(place - 1).isBlank())
                .boxed()
                .toList();
    }

    private static List<Integer> slotsFor(int count, ImportKind kind, Draft draft) throws SourceException {
        String icons = Wording.count(count, "icon");
        if (draft.slot().isEmpty()) {
            List<Integer> free = freeSlots(kind, draft.scenario());
            if (free.size() < count) {
                throw draft.source()
                        .refusal("This file has %s, and the scenario has %s; --slot N redraws the icons from slot N on"
                                .formatted(icons, Wording.count(free.size(), "free " + kind + " slot")));
            }
            return free;
        }
        int first = draft.slot().get();
        int last = lastSlot(kind, draft.scenario());
        if (first < 1 || first > last - count + 1) {
            throw draft.source()
                    .refusal("The %s slots are 1-%s, which leaves no room for %s from --slot %s"
                            .formatted(kind, last, icons, first));
        }
        return IntStream.range(first, first + count).boxed().toList();
    }

    /** Empty slots, without those in which terrain would become a bridge, an objective or the obstruction. */
    static List<Integer> freeSlots(ImportKind kind, Scenario scenario) {
        boolean wargameTerrain = kind == ImportKind.TERRAIN && scenario instanceof WargameScenario;
        return IntStream.rangeClosed(1, lastSlot(kind, scenario))
                .filter(slot -> iconIn(slot, kind, scenario).isEmpty())
                .filter(slot ->
                        !wargameTerrain || WargameSlots.partner(slot).isEmpty() && slot != WargameSlots.OBSTRUCTION)
                .boxed()
                .toList();
    }

    static Optional<? extends Icon> iconIn(int slot, ImportKind kind, Scenario scenario) {
        return scenario.artworks(classOf(kind))
                .filter(icon -> icon.getSlot() == slot)
                .findFirst();
    }

    private static int lastSlot(ImportKind kind, Scenario scenario) {
        return kind == ImportKind.UNIT ? scenario.unitSlots() : scenario.terrainSlots();
    }

    private static Class<? extends Icon> classOf(ImportKind kind) {
        return kind == ImportKind.UNIT ? UnitIcon.class : Terrain.class;
    }
}
