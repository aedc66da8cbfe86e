package org.sandtable.exchange;

import java.util.List;
import org.sandtable.model.text.SourceException;

/** A spreadsheet as forces, if it has a row of headings, or else as the map. */
final class CsvImport {
    private CsvImport() {}

    static void read(Source source, Draft draft) throws SourceException {
        List<CsvRow> rows = CsvRow.readAll(source);
        List<CsvRow> table =
                rows.stream().dropWhile(row -> !CsvForces.isHeader(row)).toList();
        ImportKind kind = draft.kind(ImportKind.FORCES, ImportKind.MAP)
                .orElse(table.isEmpty() ? ImportKind.MAP : ImportKind.FORCES);
        if (kind == ImportKind.MAP) {
            new CsvMap(draft).read(rows);
        } else if (table.isEmpty()) {
            throw source.refusal(CsvForces.HEADER_HINT);
        } else {
            new CsvForces(table.get(0), draft).read(table.subList(1, table.size()));
        }
    }
}
