package org.sandtable.exchange;

import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.model.Artwork;
import org.sandtable.model.text.Suggestions;
import org.sandtable.model.view.Scenario;

/** Finds art by the names that other tools give it. */
final class Names {
    private Names() {}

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
}
