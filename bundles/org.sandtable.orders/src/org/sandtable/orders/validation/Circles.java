package org.sandtable.orders.validation;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds a circle in a graph, without recursing however long its paths are. */
final class Circles {
    private Circles() {}

    /** Some node that leads back to itself. Edges to nodes that are not keys lead nowhere. */
    static <T> Optional<T> findIn(Map<T, List<T>> edges) {
        var visited = new HashSet<T>();
        var onPath = new HashSet<T>();
        var path = new ArrayDeque<Step<T>>();
        var starts = edges.keySet().iterator();
        while (starts.hasNext() || !path.isEmpty()) {
            Iterator<T> choices = path.isEmpty() ? starts : path.peek().next();
            if (!choices.hasNext()) {
                onPath.remove(path.pop().node());
                continue;
            }
            T node = choices.next();
            if (onPath.contains(node)) {
                return Optional.of(node);
            }
            if (visited.add(node)) {
                onPath.add(node);
                path.push(new Step<>(node, edges.getOrDefault(node, List.of()).iterator()));
            }
        }
        return Optional.empty();
    }

    private record Step<T>(T node, Iterator<T> next) {}
}
