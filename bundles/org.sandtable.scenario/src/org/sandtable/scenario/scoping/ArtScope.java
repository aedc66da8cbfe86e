package org.sandtable.scenario.scoping;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.EObjectDescription;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.impl.AbstractScope;
import org.sandtable.model.Artwork;
import org.sandtable.model.text.Suggestions;

/** Art by its name in any letter case. Of two with one name, the first counts. */
final class ArtScope extends AbstractScope {
    /** A suggestion is a search of all the names, and nobody reads more than this many. */
    private static final int MOST_SUGGESTIONS = 100;

    /** Xtext's own map-based scope folds case by the user's locale, and in Turkish I is not the capital of i. */
    private final Map<String, IEObjectDescription> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final Map<String, String> suggestions = new HashMap<>();

    ArtScope(List<Artwork> artworks) {
        super(IScope.NULLSCOPE, true);
        artworks.forEach(art -> byName.putIfAbsent(art.getName(), EObjectDescription.create(art.getName(), art)));
    }

    boolean has(String name) {
        return byName.containsKey(name);
    }

    /** As {@link Suggestions#didYouMean}, or nothing if too many other names have been asked about. */
    synchronized String didYouMean(String unknown) {
        return suggestions.size() < MOST_SUGGESTIONS
                ? suggestions.computeIfAbsent(unknown, name -> Suggestions.didYouMean(name, byName.keySet()))
                : suggestions.getOrDefault(unknown, "");
    }

    @Override
    protected Iterable<IEObjectDescription> getLocalElementsByName(QualifiedName name) {
        IEObjectDescription art = byName.get(name.toString());
        return art == null ? List.of() : List.of(art);
    }

    @Override
    protected Iterable<IEObjectDescription> getAllLocalElements() {
        return byName.values();
    }
}
