package org.sandtable.compiler.codegen;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Local;

/**
 * Colouring by priority: a back end offers its homes to one local after another, usually in the order of
 * {@link Interference#byWeight}. Both CPUs work on memory directly, so a local that gets no register needs no spill
 * code, only a second offer, of cells.
 *
 * @param <C> a kind of home; two that are not equal must not overlap
 */
public final class Colouring<C> {
    private final Interference graph;
    private final Map<Local, C> colours = new LinkedHashMap<>();

    public Colouring(Interference graph) {
        this.graph = graph;
    }

    /** Gives the local an offered colour that no neighbour has: a partner's if it can, or else the first. */
    public Optional<C> choose(Local local, List<C> offered) {
        Set<C> taken = coloursOf(graph.neighbours(local)).collect(Collectors.toSet());
        Optional<C> choice = Stream.concat(coloursOf(graph.partners(local)).filter(offered::contains), offered.stream())
                .filter(colour -> !taken.contains(colour))
                .findFirst();
        choice.ifPresent(colour -> colours.put(local, colour));
        return choice;
    }

    /** The choices so far, in the order in which they were made. */
    public Map<Local, C> colours() {
        return Collections.unmodifiableMap(colours);
    }

    private Stream<C> coloursOf(Set<Local> locals) {
        return locals.stream().map(colours::get).filter(Objects::nonNull);
    }
}
