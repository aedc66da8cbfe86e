package org.sandtable.compiler.ir;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A function in assembly language. Constants are already written into its source, in decimal. Any {@code {name}} that
 * remains is a parameter, or a key of one of the two maps.
 *
 * @param position where the source's first line is
 * @param routines the full name of each routine that it mentions
 */
public record Routine(
        String name,
        Position position,
        List<Local> parameters,
        Optional<Width> result,
        String source,
        Map<String, Global> variables,
        Map<String, String> routines)
        implements Callable {
    @Override
    public Set<String> callees() {
        return new LinkedHashSet<>(routines.values());
    }

    @Override
    public Set<Global> globals() {
        return new LinkedHashSet<>(variables.values());
    }

    @Override
    public String toString() {
        return "asm fun " + name + parameters + source + "\n";
    }
}
