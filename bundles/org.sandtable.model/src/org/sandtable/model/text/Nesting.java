package org.sandtable.model.text;

import java.util.regex.Pattern;

/** Refuses brackets nested so deeply that a recursive parser could run out of stack. */
final class Nesting {
    private static final int MAX_DEPTH = 200;

    /**
     * A bracket, or a comment or quotation, in which brackets do not count. Possessive, so it needs no stack. Looking
     * ahead spares most characters all six trials.
     */
    private static final Pattern TOKEN = Pattern.compile("""
            (?=[(\\[{)\\]}/"'])
            (?: (?<open>[(\\[{]) | (?<close>[)\\]}])
            | //[^\\r\\n]*+
            | "{3}(?s:.*?)(?:"{3}|\\z)
            | "(?:[^"\\\\\\r\\n]|\\\\.)*+"?
            | '(?:[^'\\\\\\r\\n]|\\\\.)' )
            """, Pattern.COMMENTS);

    private Nesting() {}

    static void check(SourceText source) throws SourceException {
        int depth = 0;
        var token = TOKEN.matcher(source.text());
        while (token.find()) {
            if (token.start("open") >= 0) {
                depth++;
            } else if (token.start("close") >= 0 && depth > 0) {
                depth--;
            }
            if (depth > MAX_DEPTH) {
                throw new SourceException(source.error(
                        token.start(), 1, "too-deep", "Brackets are nested more than " + MAX_DEPTH + " deep"));
            }
        }
    }
}
