package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.NONE;
import static org.sandtable.compiler.m6809.Register.X;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.link.LinkException;

/** The run-time library: what takes too many instructions to repeat. Each keeps U and Y, and is linked only if used. */
enum Helper {
    /** D = X * D. */
    MULTIPLY(List.of(X, D), """
                PSHS D,X
                TSTA
                BEQ small       ; most factors are bytes, which saves a product
                LDB 3,S
                MUL
                STB ,S
        small:  LDD 1,S
                MUL
                ADDB ,S
                STB ,S
                LDA 1,S
                LDB 3,S
                MUL
                ADDA ,S
                LEAS 4,S
                RTS
        """),

    /** B = B / A, and A = the remainder. */
    DIVIDE_BYTES(List.of(B, A), """
                PSHS A
                DECA            ; so that a divisor of 0 is too big for any dividend
                PSHS B
                CMPA ,S+
                BHS nought
                CLRA
                LDX #8
        step:   ASLB
                ROLA
                CMPA ,S
                BLO next
                SUBA ,S
                INCB
        next:   LEAX -1,X
                BNE step
                LEAS 1,S
                RTS
        nought: STB ,S
                CLRB
                PULS A,PC
        """),

    /** D = X / D, and X = the remainder. The quotient's bits go in where the dividend's come out. */
    DIVIDE(List.of(X, D), """
                PSHS D,X
                TSTA
                BNE wide
                TSTB
                BEQ leave
                CLRB
                LDA 2,S
                CMPA 1,S
                BLO low         ; the quotient's high byte is 0
                EXG A,B
                BSR eight
        low:    STB 2,S
                LDB 3,S
                BSR eight
                STB 3,S
                TFR A,B
                CLRA
        done:   TFR D,X
                LDD 2,S
        leave:  LEAS 4,S
                RTS

        eight:  LDX #8          ; B = D / the divisor, and A = the remainder
        step:   ASLB
                ROLA
                BCS take
                CMPA 3,S
                BLO next
        take:   SUBA 3,S
                INCB
        next:   LEAX -1,X
                BNE step
                RTS

        wide:   CLRA            ; a divisor over 255 leaves a quotient of one byte
                LDB 2,S
                STA 2,S
                LDX #8
        more:   ASL 3,S
                ROLB
                ROLA
                CMPD ,S
                BLO skip
                SUBD ,S
                INC 3,S
        skip:   LEAX -1,X
                BNE more
                BRA done
        """),

    /** As {@link #DIVIDE}, with signs. */
    DIVIDE_SIGNED(List.of(X, D), """
                TSTA
                BMI signed
                CMPX #0
                BPL {divide}
        signed: PSHS D,X
                BSR size
                EXG D,X
                BSR size
                EXG D,X
                BSR {divide}
                EXG D,X
                TST 2,S
                BSR sign        ; the remainder takes the dividend's sign
                EXG D,X
                PSHS A
                LDA 1,S
                EORA 3,S
                PULS A
                LEAS 4,S
                BRA sign
        size:   TSTA
        sign:   BPL leave
                NEGA
                NEGB
                SBCA #0
        leave:  RTS
        """),

    /** D = X shifted by B, as are the next two. */
    SHIFT_LEFT(List.of(X, B), shift("ASLB", "ROLA")),
    SHIFT_RIGHT(List.of(X, B), shift("LSRA", "RORB")),
    SHIFT_RIGHT_SIGNED(List.of(X, B), shift("ASRA", "RORB")),

    /** Copies from D to X as many bytes as {@link #COUNT} holds, at least two. */
    COPY(List.of(X, D), """
                PSHS U,Y
                TFR D,U
                LDD {count}
                LSRA
                RORB
                TFR D,Y
                BCC word
                LDA ,U+
                STA ,X+
        word:   PULU D
                STD ,X++
                LEAY -1,Y
                BNE word
                PULS U,Y,PC
        """),

    /** Clears D bytes at X, from the top down, as pushing is the quickest way to store. */
    CLEAR(List.of(X, D), """
                PSHS U,X
                LEAU D,X
                ANDB #7
                BEQ even
        odd:    CLR ,-U
                DECB
                BNE odd
        even:   CLRA
                LDX #0
                BRA test
        eight:  PSHU D,X
                PSHU D,X
        test:   CMPU ,S
                BNE eight
                PULS X,U,PC
        """);

    /** The symbol of a word in the direct page. */
    static final String COUNT = "(count)";

    /** The most that any of them needs: a signed division, with the unsigned one inside it. */
    private static final int STACK = 14;

    final List<Register> inputs;
    private final String source;

    Helper(List<Register> inputs, String source) {
        this.inputs = inputs;
        this.source = source;
    }

    private static String shift(String first, String second) {
        return """
                    CLRA
                    ANDB #15
                    EXG D,X
                    BEQ leave
            step:   %s
                    %s
                    LEAX -1,X
                    BNE step
            leave:  RTS
            """.formatted(first, second);
    }

    /** The code of those that these functions call, directly or not. */
    static List<Piece> neededBy(List<Piece> functions) throws LinkException {
        Set<String> called = functions.stream()
                .flatMap(function -> function.code().stream())
                .filter(Call.class::isInstance)
                .map(call -> ((Call) call).callee().name())
                .collect(Collectors.toCollection(HashSet::new));
        if (called.contains(DIVIDE_SIGNED.label())) {
            called.add(DIVIDE.label());
        }
        var pieces = new ArrayList<Piece>();
        for (Helper helper : values()) {
            if (called.contains(helper.label())) {
                pieces.add(new Piece(helper.linkage(), helper.code(), Frame.EMPTY));
            }
        }
        return pieces;
    }

    Linkage linkage() {
        var passedIn = new LinkedHashMap<Local, Register>();
        inputs.forEach(input -> passedIn.put(new Local(passedIn.size(), input.name(), input.width(), false), input));
        return new Linkage(label(), List.copyOf(passedIn.keySet()), passedIn, Set.of(), NONE, STACK);
    }

    private String label() {
        return "(" + name().toLowerCase(Locale.ROOT).replace('_', ' ') + ")";
    }

    private List<Item> code() throws LinkException {
        Map<String, Term> placeholders =
                Map.of("divide", new Term.Symbol(DIVIDE.label()), "count", new Term.Symbol(COUNT));
        return Assembler.read(source, new Position(Path.of(label()), 1, 1), placeholders);
    }
}
