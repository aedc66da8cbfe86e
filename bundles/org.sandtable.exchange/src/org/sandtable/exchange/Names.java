package org.sandtable.exchange;

import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.model.Artwork;
import org.sandtable.model.text.MachineText;
import org.sandtable.model.text.Suggestions;
import org.sandtable.model.view.Scenario;

/** Makes names that a scenario's files accept, and that no other art of a kind has. */
final class Names {
    private static final int MAX_LENGTH = 40;

    private final Set<String> taken;

    Names(Scenario scenario, Class<? extends Artwork> kind) {
        taken = scenario.artworks(kind)
                .map(art -> art.getName().toLowerCase(Locale.ROOT))
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** The art that a text names, whatever its letter case, and with spaces for underscores if it likes. */
    static <T extends Artwork> Optional<T> find(Scenario scenario, Class<T> kind, String text) {
        return Stream.of(text, text.replace(' ', '_'))
                .flatMap(name ->
                        scenario.artworks(kind).filter(art -> art.getName().equalsIgnoreCase(name)))
                .findFirst();
    }

    static String didYouMean(Scenario scenario, Class<? extends Artwork> kind, String text) {
        return Suggestions.didYouMean(
                text, scenario.artworks(kind).map(Artwork::getName).toList());
    }

    String take(String wish) {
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
