package org.sandtable.compiler.ir;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A whole program: its entry points and all that they reach. */
public final class Program {
    private final List<String> entryPoints;
    private final Map<String, Callable> callables = new LinkedHashMap<>();

    /** A linker asks again and again, and to find them takes a walk through every tree. */
    private final Map<String, Set<Global>> named = new ConcurrentHashMap<>();

    /** Leaves out whatever the entry points do not reach. */
    public Program(List<String> entryPoints, List<? extends Callable> candidates) {
        this.entryPoints = List.copyOf(entryPoints);
        Map<String, Callable> byName = candidates.stream().collect(Collectors.toMap(Callable::name, each -> each));
        entryPoints.forEach(name -> reach(name, byName));
    }

    private void reach(String name, Map<String, Callable> byName) {
        if (!callables.containsKey(name)) {
            Callable callable = byName.get(name);
            callable.callees().forEach(callee -> reach(callee, byName));
            callables.put(name, callable);
        }
    }

    /** What a loader or a host may call. Compiled code may call these too. */
    public List<String> entryPoints() {
        return entryPoints;
    }

    /** Each comes after all that it calls, as there is no recursion. */
    public List<Callable> callables() {
        return List.copyOf(callables.values());
    }

    public Callable callable(String name) {
        return callables.get(name);
    }

    public List<Function> functions() {
        return callables.values().stream()
                .filter(Function.class::isInstance)
                .map(Function.class::cast)
                .toList();
    }

    /** Every global but those in functions' frames. */
    public Set<Global> globals() {
        return callables.values().stream()
                .flatMap(this::globalsOf)
                .filter(global -> global.storage() != Global.Storage.FRAME)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The globals that are one function's own. */
    public List<Global> frameOf(Callable callable) {
        return globalsOf(callable)
                .filter(global -> global.storage() == Global.Storage.FRAME)
                .toList();
    }

    private Stream<Global> globalsOf(Callable callable) {
        return named.computeIfAbsent(callable.name(), name -> callable.globals()).stream();
    }

    @Override
    public String toString() {
        return callables.values().stream().map(Callable::toString).collect(Collectors.joining("\n"));
    }
}
