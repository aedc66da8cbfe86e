package org.sandtable.orders.ide;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.sandtable.scenario.assist.Spacing;
import org.sandtable.scenario.assist.Token;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;

/**
 * Lays out Orders: four spaces for each block, and the usual spaces between words. A continued line keeps its distance
 * from the line that it continues, and a table keeps its columns.
 */
final class Formatter {
    private static final Set<String> OPERATORS =
            Set.of(("= += -= *= /= %= &= |= ^= <<= >>= == != < <= > >= | ^ & << >> + - * / % ~ "
                            + ". .. ..< : and or not then in downto")
                    .split(" "));

    /** The keywords that lead in a name or an expression. */
    private static final Set<String> LEADERS =
            Set.of("if else when while for return seat emit import let var ref const given fun enum".split(" "));

    private final List<Token> tokens;
    private final int[] gaps;
    private final Deque<Bracket> open = new ArrayDeque<>();

    /** The first token of the statement or declaration being laid out. */
    private int statement;

    /** @param statement the one that opened it */
    private record Bracket(Token token, int statement, boolean isTable) {}

    private Formatter(List<Token> tokens) {
        this.tokens = tokens;
        gaps = new int[tokens.size()];
    }

    static Edit format(String file, String text) throws EditRefused {
        if (!Mending.parses(text)) {
            throw Spacing.refusal();
        }
        var formatter = new Formatter(OrdersAssistant.TYPING.tokens(text));
        formatter.layOut();
        return Spacing.apply(file, text, formatter.tokens, formatter.gaps);
    }

    /** Whether more must follow. */
    static boolean leadsOn(Token token) {
        return OPERATORS.contains(token.text());
    }

    static boolean endsOperand(Token token) {
        return !(leadsOn(token) || LEADERS.contains(token.text()) || token.opens() || token.is(",", "}"));
    }

    private void layOut() {
        Token previous = new Token("{", 0, true, 0);
        boolean afterSign = false;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.startsLine()) {
                gaps[i] = indent(i, previous);
            } else {
                gaps[i] = token.isComment() ? Math.max(1, token.gap()) : afterSign ? 0 : space(previous, token);
            }
            if (!token.isComment()) {
                track(token, previous);
                afterSign = token.is("~") || token.is("-") && !endsOperand(previous);
                previous = token;
            }
        }
    }

    private void track(Token token, Token previous) {
        if (token.opens()) {
            open.push(new Bracket(token, statement, token.is("[") && !endsOperand(previous) || isInTable()));
        } else if (token.closes()) {
            statement = open.pop().statement;
        }
    }

    private int indent(int index, Token previous) {
        Token token = tokens.get(index);
        if (token.is("}")) {
            return gaps[open.element().statement];
        }
        if (continues(previous, index)) {
            int distance = token.gap() - tokens.get(statement).gap();
            return gaps[statement] + Math.max(distance, token.closes() ? 0 : Token.INDENT);
        }
        statement = index;
        return open.isEmpty() ? 0 : gaps[open.element().statement] + Token.INDENT;
    }

    private boolean continues(Token previous, int index) {
        if (!open.isEmpty() && !open.element().token.is("{") || leadsOn(previous)) {
            return true;
        }
        return !previous.is("{", "}")
                && tokens.subList(index, tokens.size()).stream()
                        .filter(next -> !next.isComment())
                        .limit(1)
                        .anyMatch(next -> leadsOn(next) || next.is("else"));
    }

    private int space(Token previous, Token token) {
        if (isInTable() && previous.is(",", "[", ":") && !token.closes()) {
            return Math.max(previous.is("[") ? 0 : 1, token.gap());
        }
        boolean clings = token.is(",", ":", ")", "]", ".", "..", "..<")
                || previous.is("(", "[", ".", "..", "..<")
                || token.is("(", "[") && endsOperand(previous)
                || token.is("}") && previous.is("{") && token.gap() == 0;
        // Two spaces may part the fields or the statements of one line.
        boolean startsAnother = endsOperand(previous)
                && endsOperand(token)
                && token.gap() == 2
                && !open.isEmpty()
                && open.element().token.is("{");
        return clings ? 0 : startsAnother ? 2 : 1;
    }

    private boolean isInTable() {
        return !open.isEmpty() && open.element().isTable;
    }
}
