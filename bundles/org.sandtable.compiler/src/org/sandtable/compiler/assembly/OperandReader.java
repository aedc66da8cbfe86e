package org.sandtable.compiler.assembly;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sandtable.compiler.assembly.Term.Operator;

/**
 * Reads the operands of one line, from left to right, skipping spaces. It knows expressions; addressing modes are the
 * back end's to build from {@link #take}. Every fault is an {@link AssemblyException}.
 */
public final class OperandReader {
    private static final int LONGEST = 1000;
    private static final Pattern WORD = Pattern.compile("\\w[\\w.]*");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\s*([\\w.]+)\\s*}");
    private static final Pattern CHARACTER = Pattern.compile("'([ -~])'?");

    /** The signs for hexadecimal and for the instruction's own address. */
    public enum Dialect {
        MOTOROLA("$", '*'),
        TEXAS_INSTRUMENTS(">", '$');

        private final String hex;
        private final char here;

        Dialect(String hex, char here) {
            this.hex = hex;
            this.here = here;
        }
    }

    private final String text;
    private final Dialect dialect;
    private final Function<String, Term> placeholders;
    private int at;

    /** @param placeholders gives the meaning of {@code {name}}, or null if it has none */
    public OperandReader(String text, Dialect dialect, Function<String, Term> placeholders) {
        if (text.length() > LONGEST) {
            throw new AssemblyException("The line is too long.");
        }
        this.text = text;
        this.dialect = dialect;
        this.placeholders = placeholders;
    }

    /** Passes over these signs if they come next. */
    public boolean take(String signs) {
        skipSpaces();
        boolean found = text.startsWith(signs, at);
        at += found ? signs.length() : 0;
        return found;
    }

    /** Passes over a match of the pattern if one comes next, and gives its first group, or all of it. */
    public Optional<String> take(Pattern pattern) {
        skipSpaces();
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        at = matcher.end();
        return Optional.of(matcher.group(Math.min(1, matcher.groupCount())));
    }

    public void expect(String signs) {
        if (!take(signs)) {
            throw expected("'" + signs + "'");
        }
    }

    public void expectEnd() {
        skipSpaces();
        if (at < text.length()) {
            throw new AssemblyException("Unexpected '" + text.substring(at) + "'. A comment starts with ';'.");
        }
    }

    public AssemblyException expected(String what) {
        String found = at < text.length() ? "at '" + text.substring(at) + "'" : "at the end of the line";
        return new AssemblyException("Expected " + what + " " + found + ".");
    }

    /** One or more, with commas between. */
    public <T> List<T> list(Supplier<T> element) {
        var elements = new ArrayList<T>();
        do {
            elements.add(element.get());
        } while (take(","));
        return elements;
    }

    /** The codes of an ASCII text between two of any one sign. */
    public List<Term> text() {
        skipSpaces();
        int end = at < text.length() ? text.indexOf(text.charAt(at), at + 1) : -1;
        if (end < 0 || text.substring(at, end).chars().anyMatch(code -> code > '~')) {
            throw expected("ASCII text in quotes");
        }
        String content = text.substring(at + 1, end);
        at = end + 1;
        return content.chars().<Term>mapToObj(Term.Literal::new).toList();
    }

    /** Numbers, characters, labels and placeholders, with brackets and, loosest first, {@code | & + - * /}. */
    public Term term() {
        return term(0);
    }

    private Term term(int looser) {
        Term left = primary();
        for (var next = operator(looser); next.isPresent(); next = operator(looser)) {
            left = new Term.Operation(next.get(), left, term(next.get().binding));
        }
        return left;
    }

    private Optional<Operator> operator(int looser) {
        return Arrays.stream(Operator.values())
                .filter(operator -> operator.binding > looser && take(String.valueOf(operator.sign)))
                .findFirst();
    }

    private Term primary() {
        if (take("-")) {
            Term negated = primary();
            return negated instanceof Term.Literal literal
                    ? new Term.Literal(-literal.number())
                    : new Term.Operation(Operator.SUBTRACT, new Term.Literal(0), negated);
        }
        if (take("(")) {
            Term inner = term();
            expect(")");
            return inner;
        }
        if (take(dialect.hex)) {
            return number(word(), 16);
        }
        if (take("%")) {
            return number(word(), 2);
        }
        if (take(String.valueOf(dialect.here))) {
            return new Term.Here(dialect.here);
        }
        return take(CHARACTER)
                .<Term>map(character -> new Term.Literal(character.charAt(0)))
                .or(() -> take(PLACEHOLDER).map(this::placeholder))
                .orElseGet(this::decimalOrLabel);
    }

    private Term placeholder(String name) {
        return Optional.ofNullable(placeholders.apply(name))
                .orElseThrow(() -> new AssemblyException("{" + name + "} cannot stand here."));
    }

    private Term decimalOrLabel() {
        String word = word();
        return Character.isDigit(word.charAt(0)) ? number(word, 10) : new Term.Symbol(word);
    }

    private String word() {
        return take(WORD).orElseThrow(() -> expected("a number or a label"));
    }

    private static Term number(String digits, int radix) {
        try {
            return new Term.Literal(Integer.parseInt(digits, radix));
        } catch (NumberFormatException e) {
            throw new AssemblyException("'" + digits + "' is not a number.");
        }
    }

    private void skipSpaces() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }
}
