package org.sandtable.machine.coco;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sandtable.disk.DiskException;

/** Splits a BASIC program that was saved as ASCII into its statements. */
final class Listing {
    private static final int TOKENISED = 0xFF;
    private static final Pattern LINE = Pattern.compile("(\\d{1,5})(.*)", Pattern.DOTALL);

    /** A remark takes the rest of its line. Anything else ends at a colon or an apostrophe outside quotes. */
    private static final Pattern STATEMENT = Pattern.compile("(?s) *+(?:REM|').*|((?:\"[^\"]*+\"?|[^\":']++)++)");

    /** The text is in upper case. */
    record Statement(int line, String text) {}

    private Listing() {}

    /** In the order in which they run, without remarks. As in BASIC, a line replaces an earlier one of its number. */
    static List<Statement> parse(String name, byte[] file) throws DiskException {
        if (file.length > 0 && (file[0] & 0xFF) == TOKENISED) {
            throw DiskBasic.needsFirmware(name + " is tokenised");
        }
        var lines = new TreeMap<Integer, String>();
        String program = new String(file, StandardCharsets.UTF_8).replace("\uFEFF", "");
        for (String line : program.toUpperCase(Locale.ROOT).lines().toList()) {
            Matcher parts = LINE.matcher(line.strip());
            if (parts.matches()) {
                lines.put(Integer.valueOf(parts.group(1)), parts.group(2));
            } else if (!line.isBlank()) {
                throw DiskBasic.needsFirmware(name + " has a line with no number");
            }
        }
        var statements = new ArrayList<Statement>();
        lines.forEach((number, text) -> STATEMENT
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .filter(statement -> statement != null && !statement.isBlank())
                .forEach(statement -> statements.add(new Statement(number, statement.strip()))));
        return statements;
    }
}
