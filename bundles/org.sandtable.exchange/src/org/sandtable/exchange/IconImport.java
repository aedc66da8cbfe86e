package org.sandtable.exchange;

import java.util.List;
import java.util.Optional;
import org.sandtable.model.Icon;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.edit.ArtEdits;
import org.sandtable.scenario.edit.FreshNames;
import org.sandtable.scenario.syntax.Wording;

/** Puts pictures into icon slots. */
final class IconImport {
    private IconImport() {}

    /** @param as units or terrain */
    static void add(List<Pixels> cells, ImportKind as, Draft draft) throws SourceException {
        List<Pixels> pictures = cells.stream().filter(cell -> !cell.isBlank()).toList();
        if (pictures.isEmpty()) {
            throw draft.source().refusal("There is no icon in this file that is not wholly transparent");
        }
        Scenario scenario = draft.scenario();
        Slot.Kind kind = as == ImportKind.UNIT ? Slot.Kind.UNIT : Slot.Kind.TERRAIN;
        List<Slot> all = kind.slots(scenario);
        // An exported sheet has a cell for every slot, and its gaps are the empty ones.
        List<Slot> slots = cells.size() == all.size() && draft.slot().equals(Optional.of(1))
                ? all.stream()
                        .filter(slot -> !cells.get(slot.number() - 1).isBlank())
                        .toList()
                : slotsFor(pictures.size(), kind, draft);
        var inks = new Inks(scenario);
        var names = new FreshNames(scenario, kind.type());
        for (int i = 0; i < pictures.size(); i++) {
            Slot slot = slots.get(i);
            List<String> rows = inks.rowsOf(pictures.get(i));
            Optional<Icon> old = slot.icon(scenario);
            if (old.isPresent()) {
                draft.add(
                        ArtEdits.redraw(old.get(), rows),
                        "Redrew " + slot + " " + old.get().getName());
            } else {
                create(slot, names.take(draft.source().stem()), rows, draft);
            }
        }
        inks.report(draft);
    }

    static void create(Slot slot, String name, List<String> rows, Draft draft) {
        draft.add(ArtEdits.add(draft.scenario(), slot.newIcon(name, new Bitmap(rows))), "Added " + slot + " " + name);
    }

    private static List<Slot> slotsFor(int count, Slot.Kind kind, Draft draft) throws SourceException {
        String icons = Wording.count(count, "icon");
        if (draft.slot().isEmpty()) {
            List<Slot> free = freeSlots(kind, draft.scenario());
            if (free.size() < count) {
                throw draft.source()
                        .refusal("This file has %s, and the scenario has %s; --slot N redraws the icons from slot N on"
                                .formatted(icons, Wording.count(free.size(), "free " + kind + " slot")));
            }
            return free;
        }
        int first = draft.slot().get();
        List<Slot> all = kind.slots(draft.scenario());
        if (first < 1 || first > all.size() - count + 1) {
            throw draft.source()
                    .refusal("The %s slots are 1-%s, which leaves no room for %s from --slot %s"
                            .formatted(kind, all.size(), icons, first));
        }
        return all.subList(first - 1, all.size());
    }

    /** Empty slots, without those in which terrain would become a bridge, an objective or the obstruction. */
    static List<Slot> freeSlots(Slot.Kind kind, Scenario scenario) {
        var obstruction = new Slot(Slot.Kind.TERRAIN, WargameSlots.OBSTRUCTION);
        return kind.slots(scenario).stream()
                .filter(slot ->
                        slot.icon(scenario).isEmpty() && slot.partner(scenario).isEmpty())
                .filter(slot -> !(scenario instanceof WargameScenario && slot.equals(obstruction)))
                .toList();
    }
}
