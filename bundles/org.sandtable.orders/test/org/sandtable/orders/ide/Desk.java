package org.sandtable.orders.ide;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.Library;
import org.sandtable.orders.ModuleSet;
import org.sandtable.scenario.assist.Assistant;
import org.sandtable.scenario.assist.Explanation;
import org.sandtable.scenario.assist.Proposal;
import org.sandtable.scenario.assist.Symbol;
import org.sandtable.scenario.edit.Edit;

/**
 * Files of Orders in a tiny game, called 1.orders, 2.orders and so on. The first is being edited, and has a '¦' for the
 * caret.
 */
final class Desk {
    private static final Map<String, String> GAME = Map.of(
            "toy.view", """
            /// What a seat knows.
            module toy.view
            import toy.board
            enum Side { blue, red }
            record Unit { at: Square  side: Side }
            var army: Unit[4]
            private var secret: byte
            /// Picks a square,
            /// or resigns.
            opponent fun choose(ref square: Square): bool
            opponent fun hear(square: Square) { }
            fun friends(): int { return army.length }
            """, "toy.board", """
            module toy.board
            type Square = byte
            const SQUARES = 10 * 10
            fun distance(from: Square, to: Square): byte { return to - from }
            """, "toy.state", "rules toy.state\nimport toy.view\nvar hidden: byte");

    private static final Library LIBRARY = new Library() {
        @Override
        public Optional<SourceText> find(String module) {
            return Optional.ofNullable(GAME.get(module)).flatMap(text -> Mending.source(Path.of(module), text));
        }

        @Override
        public List<String> roots() {
            return List.of("toy.state");
        }
    };

    private final List<SourceText> files;
    private final int caret;
    private final Assistant assistant;

    Desk(String... texts) {
        caret = texts[0].indexOf('¦');
        files = IntStream.range(0, texts.length)
                .mapToObj(i -> Mending.source(Path.of(i + 1 + ".orders"), texts[i].replace("¦", ""))
                        .orElseThrow())
                .toList();
        assistant =
                OrdersAssistant.of(files, LIBRARY, Optional.empty(), "1.orders").orElseThrow();
    }

    /** With these lines as the body of a function. */
    static Desk inFunction(String lines) {
        return new Desk("module m\nimport toy.view\nfun f(count: int) {\n" + lines + "\n}\nfun last() { }\n");
    }

    Assistant assistant() {
        return assistant;
    }

    List<Proposal> proposals() {
        return assistant.proposals(caret);
    }

    List<String> labels() {
        return proposals().stream().map(Proposal::label).toList();
    }

    Explanation hover() {
        return assistant.explain(caret).orElseThrow();
    }

    Symbol symbol() {
        return assistant.symbolAt(caret).orElseThrow();
    }

    List<Problem> problems() {
        return ModuleSet.load(files, LIBRARY).problems();
    }

    List<String> after(Edit edit) {
        return files.stream()
                .map(file -> edit.applyTo(file.file().toString(), file.text()))
                .toList();
    }
}
