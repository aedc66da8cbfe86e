package org.sandtable.scenario.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sandtable.model.Artwork;
import org.sandtable.model.BattleMap;
import org.sandtable.model.LegendEntry;
import org.sandtable.model.Unit;
import org.sandtable.scenario.syntax.Wording;

/** What shows a piece of art, in a designer's words. What a slot is reserved for is the slot's own to say. */
public final class ArtUses {
    /** @param mention where the text says so */
    public record Use(String words, Mention mention) {}

    private ArtUses() {}

    /** Units, squares of the map and the opening screen. An entry of the legend that no square has is not a use. */
    public static List<Use> of(Artwork art) {
        var uses = new ArrayList<Use>();
        for (ArtNames.Use use : ArtNames.uses(art)) {
            wordsFor(use).ifPresent(words -> uses.add(new Use(words, use.mention())));
        }
        return uses;
    }

    private static Optional<String> wordsFor(ArtNames.Use use) {
        if (use.user() instanceof Unit unit) {
            return Optional.of(unit.getName());
        }
        if (use.user() instanceof LegendEntry entry) {
            long squares = ((BattleMap) entry.eContainer())
                    .getRows().stream()
                            .flatMapToInt(String::codePoints)
                            .filter(symbol -> Character.toString(symbol).equals(entry.getSymbol()))
                            .count();
            return squares == 0 ? Optional.empty() : Optional.of(Wording.count(squares, "square") + " of the map");
        }
        return Optional.of("The opening screen");
    }
}
