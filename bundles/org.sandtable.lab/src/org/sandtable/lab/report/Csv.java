package org.sandtable.lab.report;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;
import org.sandtable.exchange.CsvText;
import org.sandtable.games.AtomicFile;
import org.sandtable.lab.Results;

/** Sheets as CSV files in a folder. All of them are written, or none. */
public final class Csv {
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

    /** Enough for a seed. */
    private static final MathContext DIGITS = new MathContext(10);

    /** By a sheet's name, each run's part of it. */
    private final Map<String, List<Part>> files = new LinkedHashMap<>();

    private record Part(Optional<String> run, Sheet sheet) {}

    /** @param own the study's own sheet, about all the runs together */
    public Csv(List<Results> runs, Optional<Sheet> own) {
        own.ifPresent(sheet -> add(new Part(Optional.empty(), sheet)));
        for (Results run : runs) {
            Sheets.all(run)
                    .forEach(sheet -> add(new Part(Optional.of(run.variant().label()), sheet)));
        }
    }

    private void add(Part part) {
        files.computeIfAbsent(part.sheet().name() + ".csv", name -> new ArrayList<>())
                .add(part);
    }

    public Set<String> fileNames() {
        return Collections.unmodifiableSet(files.keySet());
    }

    public void writeInto(Path folder) throws IOException {
        var contents = new LinkedHashMap<Path, AtomicFile.Content>();
        files.forEach((name, parts) -> contents.put(folder.resolve(name), out -> write(parts, out)));
        AtomicFile.streamAll(contents);
    }

    private static void write(List<Part> parts, OutputStream out) throws IOException {
        try (var text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
                var printer = new CSVPrinter(text, FORMAT)) {
            // Without a byte-order mark, Excel does not read UTF-8.
            text.write('\uFEFF');
            Part first = parts.get(0);
            printer.printRecord(
                    Stream.concat(first.run().map(any -> "Run").stream(), first.sheet().headings().stream()));
            for (Part part : parts) {
                for (List<Cell> row : part.sheet().rows()) {
                    printer.printRecord(Stream.concat(part.run().map(Cell::text).stream(), row.stream())
                            .map(Csv::value));
                }
            }
        }
    }

    private static Object value(Cell cell) {
        if (cell instanceof Cell.Figure figure && !Double.isNaN(figure.value())) {
            BigDecimal number = new BigDecimal(figure.value(), DIGITS).stripTrailingZeros();
            return number.setScale(Math.max(0, number.scale()));
        }
        return cell.shown().isEmpty() ? null : CsvText.toCell(cell.shown());
    }
}
