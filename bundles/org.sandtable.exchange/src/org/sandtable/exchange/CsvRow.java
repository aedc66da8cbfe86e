package org.sandtable.exchange;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.scenario.syntax.Wording;

/** A row of a spreadsheet that is not empty, with its cells trimmed. */
record CsvRow(Source source, int line, List<String> cells) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d{1,9}([.,]00?)?|\\d([.,]\\d{1,20})?[eE]\\+0[0-8])");

    static List<CsvRow> readAll(Source source) throws SourceException {
        SourceText text = SourceText.read(source.file());
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separatorOf(text.text()))
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        var rows = new ArrayList<CsvRow>();
        int line = 1;
        try (CSVParser parser = CSVParser.parse(text.text(), format)) {
            for (CSVRecord record : parser) {
                var row = new CsvRow(
                        source, line, record.stream().map(CsvText::tidy).toList());
                if (row.filled() > 0) {
                    rows.add(row);
                }
                line = (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw source.refusal(line, "A quoted cell in this row is not closed, or has text after its closing quote");
        }
        if (rows.isEmpty()) {
            throw source.refusal("This file is empty");
        }
        return rows;
    }

    /** Spreadsheets choose by the user's language, so it is whichever is commonest outside quotes. */
    private static char separatorOf(String text) {
        String bare = text.replaceAll("\"[^\"]*\"", "");
        return Collections.max(SEPARATORS, Comparator.comparingLong(separator -> bare.chars()
                .filter(c -> c == separator)
                .count()));
    }

    /** A whole number, which a spreadsheet may have formatted as 12.0, 12,00 or 1.2E+01. 1.000 could be a thousand. */
    static Optional<Integer> number(String cell) {
        return Optional.of(cell)
                .filter(NUMBER.asMatchPredicate())
                .map(digits -> new BigDecimal(digits.replace(',', '.')).stripTrailingZeros())
                .filter(number -> number.scale() <= 0)
                .map(BigDecimal::intValue);
    }

    long filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** The number of empty cells before the first filled one. */
    int start() {
        return (int) cells.stream().takeWhile(String::isEmpty).count();
    }

    /** The number of cells up to the last filled one. */
    int end() {
        int end = cells.size();
        while (cells.get(end - 1).isEmpty()) {
            end--;
        }
        return end;
    }

    /** Rows may differ only in empty cells beyond the end of the table. */
    void requireWidthOf(CsvRow model) throws SourceException {
        if (cells.size() < model.end() || end() > model.cells.size()) {
            throw refusal("This row has %s, and line %s has %s"
                    .formatted(Wording.count(cells.size(), "cell"), model.line, model.cells.size()));
        }
    }

    SourceException refusal(String message) {
        return source.refusal(line, message);
    }
}
