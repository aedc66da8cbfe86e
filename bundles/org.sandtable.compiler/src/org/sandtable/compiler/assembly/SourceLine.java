package org.sandtable.compiler.assembly;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.link.LinkException;

/**
 * A line of assembly source: {@code label mnemonic operands ; comment}. A line that starts with {@code *} is a comment
 * too. Source inside an Orders file is indented, so columns mean nothing: the first word is a label if a colon follows
 * it, or if it is no mnemonic and the next word is one.
 *
 * @param mnemonic in capitals; empty if the label stands alone
 */
public record SourceLine(Position position, Optional<String> label, String mnemonic, String operands) {
    private static final Pattern LINE = Pattern.compile("([A-Za-z_][\\w.]*+)(:?)\\s*+(([A-Za-z]\\w*+)?\\s*+(.*))");

    /** A quoted text, or a character constant with or without its closing quote; else the start of a comment. */
    private static final Pattern QUOTED_OR_COMMENT = Pattern.compile("\"[^\"]*+\"|'[^']++'(?!\\w)|'.|(;)");

    /** The lines that hold more than a comment. */
    public static List<SourceLine> read(String source, Position start, Set<String> mnemonics) throws LinkException {
        var result = new ArrayList<SourceLine>();
        List<String> lines = source.replace("\uFEFF", "").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            int column = (i == 0 ? start.column() : 1)
                    + line.length()
                    - line.stripLeading().length();
            var position = new Position(start.file(), start.line() + i, column);
            String text = withoutComment(line).strip();
            try {
                if (!text.isEmpty() && !text.startsWith("*")) {
                    result.add(split(text, position, mnemonics));
                }
            } catch (AssemblyException fault) {
                throw fault.at(position);
            }
        }
        return result;
    }

    private static String withoutComment(String line) {
        Matcher matcher = QUOTED_OR_COMMENT.matcher(line);
        while (matcher.find()) {
            if (matcher.group(1) != null) {
                return line.substring(0, matcher.start());
            }
        }
        return line;
    }

    private static SourceLine split(String text, Position position, Set<String> mnemonics) {
        Matcher words = LINE.matcher(text);
        if (!words.matches()) {
            throw new AssemblyException("A line starts with a label or an instruction.");
        }
        String first = words.group(1);
        boolean colon = !words.group(2).isEmpty();
        if (!colon && mnemonics.contains(capitals(first))) {
            return new SourceLine(position, Optional.empty(), capitals(first), words.group(3));
        }
        String second = words.group(4) == null ? "" : capitals(words.group(4));
        if (mnemonics.contains(second) || colon && words.group(3).isEmpty()) {
            return new SourceLine(position, Optional.of(first), second, words.group(5));
        }
        throw new AssemblyException("'" + (colon ? words.group(3) : text) + "' is not an instruction."
                + (words.group(3).isEmpty() ? " A label on a line of its own needs a colon." : ""));
    }

    private static String capitals(String word) {
        return word.toUpperCase(Locale.ROOT);
    }
}
