package org.sandtable.debug.values;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.code.Seats;
import org.sandtable.games.Build;
import org.sandtable.model.Side;

/** A build's names: its globals, its functions, and the expressions that have been read against it. For any thread. */
public final class Symbols {
    private static final int FORMULAS_KEPT = 200;
    private static final Pattern FUNCTION =
            Pattern.compile("(?m)^[ \\t]*(?:(?:private|opponent|asm)\\s+)*fun\\s+(\\w+)");

    private record Question(Position place, String expression) {}

    private final Build build;
    private final Notation notation;
    private final Map<String, Global> globals = new TreeMap<>();
    private final Cache<Question, Formula> formulas =
            CacheBuilder.newBuilder().maximumSize(FORMULAS_KEPT).build();

    public Symbols(Build build) {
        this.build = build;
        notation = new Notation(build.edition());
        addresses().keySet().forEach(global -> globals.put(global.name(), global));
    }

    public Notation notation() {
        return notation;
    }

    Map<Global, Integer> addresses() {
        return build.image().debugTable().globals();
    }

    Optional<Datum> global(String name, Memory memory) {
        return Optional.ofNullable(globals.get(name))
                .map(global -> Datum.at(
                        memory, global.type(), addresses().get(global), global.storage() == Global.Storage.VARIABLE));
    }

    /** The full names of a seat's variables, or of the rules' and screens', in alphabetical order. */
    List<String> variablesOf(Optional<Side> seat) {
        return globals.values().stream()
                .filter(global -> global.storage() == Global.Storage.VARIABLE)
                .map(Global::name)
                .filter(name -> Seats.of(name).equals(seat))
                .toList();
    }

    /** @param place a statement, or line 0 for outside any function of that file */
    public Formula formula(Position place, String expression) throws ExpressionException {
        var question = new Question(place, expression);
        Formula formula = formulas.getIfPresent(question);
        if (formula == null) {
            formula = Formulas.read(build, place, notation.withSquaresAsNumbers(expression));
            formulas.put(question, formula);
        }
        return formula;
    }

    /** The function in whose text a position lies. After inlining, that need not be the one whose code it is in. */
    Optional<String> functionAt(Position position) {
        return build.source(position.file()).flatMap(source -> FUNCTION.matcher(source.text())
                .region(0, source.offsetOf(position.line(), position.column()))
                .results()
                .reduce((earlier, later) -> later)
                .map(heading -> heading.group(1)));
    }
}
