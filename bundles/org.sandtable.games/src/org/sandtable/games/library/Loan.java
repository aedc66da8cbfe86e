package org.sandtable.games.library;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sandtable.model.Icon;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.edit.ArtEdits;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.FreshNames;
import org.sandtable.scenario.syntax.Wording;

/** Pieces of the library on their way into a scenario, each with its slot. A bridge or objective brings its partner. */
public final class Loan {
    private final Scenario scenario;
    private final Map<Slot, Piece> places = new LinkedHashMap<>();

    private Loan(Scenario scenario) {
        this.scenario = scenario;
    }

    /** A piece in a slot of its kind, whatever is there. */
    public static Loan into(Scenario scenario, Slot slot, Piece piece) {
        var loan = new Loan(scenario);
        loan.place(piece, slot);
        return loan;
    }

    /**
     * Each piece in place of the icon that has its name, or else in a free slot like its own. One that belongs in a
     * reserved slot takes that over if none like it is free.
     */
    public static Loan of(Scenario scenario, List<Piece> pieces) throws EditRefused {
        var loan = new Loan(scenario);
        for (Piece piece : pieces) {
            if (!loan.places.containsValue(piece)) {
                loan.place(piece, loan.slotFor(piece));
            }
        }
        return loan;
    }

    private Slot slotFor(Piece piece) throws EditRefused {
        Slot home = piece.home();
        Optional<String> meaning = home.meaning(scenario);
        List<Slot> suitable = meaning.isEmpty()
                ? home.ordinaryLike(scenario)
                : scenario instanceof StrategoScenario
                        ? List.of(home)
                        : home.kind().slots(scenario).stream()
                                .filter(slot -> slot.meaning(scenario).equals(meaning))
                                .toList();
        return suitable.stream()
                .filter(slot -> !places.containsKey(slot))
                .filter(slot -> meaning.isPresent() || claim(piece, slot) != Claim.TAKEN)
                .min(Comparator.<Slot, Claim>comparing(slot -> claim(piece, slot))
                        .thenComparing(slot -> meaning.isPresent() && !slot.equals(home)))
                .orElseThrow(() -> new EditRefused("There is no free slot left for " + Wording.quote(piece.name())));
    }

    /** What a piece finds in a slot, from the most inviting to the least. */
    private enum Claim {
        NAMESAKE,
        FREE,
        TAKEN
    }

    private Claim claim(Piece piece, Slot slot) {
        return slot.icon(scenario)
                .map(icon -> icon.getName().equalsIgnoreCase(piece.name()) ? Claim.NAMESAKE : Claim.TAKEN)
                .orElse(Claim.FREE);
    }

    private void place(Piece piece, Slot slot) {
        places.put(slot, piece);
        if (slot.meaning(scenario).equals(piece.home().meaning(scenario))) {
            slot.partner(scenario).ifPresent(other -> piece.partner().ifPresent(partner -> places.put(other, partner)));
        }
    }

    /** In the order in which they were asked for. */
    public Map<Slot, Piece> places() {
        return Collections.unmodifiableMap(places);
    }

    public Edit edit() throws EditRefused {
        var parts = new ArrayList<Edit>();
        for (Slot.Kind kind : Slot.Kind.values()) {
            var names = new FreshNames(scenario, kind.type());
            for (Slot slot : kind.slots(scenario)) {
                if (places.containsKey(slot)) {
                    parts.add(put(places.get(slot), slot, names));
                }
            }
        }
        return Edit.of("Take from the Library", parts);
    }

    private Edit put(Piece piece, Slot slot, FreshNames names) throws EditRefused {
        Optional<Icon> old = slot.icon(scenario);
        String name = claim(piece, slot) == Claim.NAMESAKE ? old.orElseThrow().getName() : names.take(piece.name());
        Icon icon = slot.copyOf(piece.icon(), name, piece.pixelsFor(scenario));
        return old.isPresent() ? ArtEdits.replace(old.get(), icon) : ArtEdits.add(scenario, icon);
    }
}
