package org.sandtable.orders.validation;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Walks the graphs of imports and of calls. */
final class Reach {
    private Reach() {}

    /** The start, and everything that it leads to. */
    static <T> Set<T> from(T start, Function<T, List<T>> next) {
        var reached = new LinkedHashSet<>(List.of(start));
        var open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            next.apply(open.pop()).stream().filter(reached::add).forEach(open::push);
        }
        return reached;
    }

    /** Some node that leads back to itself. Edges to nodes that are not keys lead nowhere. */
    static <T> Optional<T> onACircle(Map<T, List<T>> edges) {
        var done = new HashSet<T>();
        return edges.keySet().stream()
                .flatMap(node -> search(node, edges, new HashSet<>(), done).stream())
                .findFirst();
    }

    private static <T> Optional<T> search(T node, Map<T, List<T>> edges, Set<T> path, Set<T> done) {
        if (path.contains(node)) {
            return Optional.of(node);
        }
        if (done.add(node)) {
            path.add(node);
            for (T next : edges.getOrDefault(node, List.of())) {
                Optional<T> found = search(next, edges, path, done);
                if (found.isPresent()) {
                    return found;
                }
            }
            path.remove(node);
        }
        return Optional.empty();
    }
}
