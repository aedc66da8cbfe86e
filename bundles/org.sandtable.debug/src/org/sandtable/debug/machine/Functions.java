package org.sandtable.debug.machine;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.link.DebugTable;

/** Leads from linked functions to their source. */
final class Functions {
    private Functions() {}

    static Stream<DebugTable.Site> statementsOf(DebugTable table) {
        return table.sites().stream()
                .filter(site ->
                        site.mark().kind() == Mark.Kind.LINE || site.mark().kind() == Mark.Kind.STATEMENT);
    }

    /** The first statement of each, by its linked name. Assembly language has none. */
    static Map<String, Position> beginnings(DebugTable table) {
        return statementsOf(table)
                .collect(Collectors.toMap(
                        site -> site.code().name(), site -> site.mark().position(), (first, later) -> first));
    }
}
