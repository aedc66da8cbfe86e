package org.sandtable.scenario.edit;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.sandtable.model.Artwork;
import org.sandtable.model.text.MachineText;
import org.sandtable.model.view.Scenario;

/** Makes names that a scenario's files accept, and that no other art of a kind has. */
public final class FreshNames {
    private static final int MAX_LENGTH = 40;

    private final Set<String> taken;

    public FreshNames(Scenario scenario, Class<? extends Artwork> kind) {
        taken = scenario.artworks(kind)
                .map(art -> art.getName().toLowerCase(Locale.ROOT))
                .collect(Collectors.toCollection(HashSet::new));
    }

    public String take(String wish) {
        String plain = MachineText.fit(wish, MAX_LENGTH)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "_")
                .replaceAll("^_|_$", "");
        String stem = plain.matches("[a-z].*") ? plain : "art" + plain;
        String name = stem;
        for (int number = 2; !taken.add(name); number++) {
            name = stem + "_" + number;
        }
        return name;
    }
}
