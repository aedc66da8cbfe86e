package org.sandtable.system.tests.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.sandtable.games.Assistants;
import org.sandtable.model.text.Problem;
import org.sandtable.orders.ide.OrdersAssistant;
import org.sandtable.scenario.FileKind;
import org.sandtable.scenario.assist.Assistant;
import org.sandtable.scenario.assist.Symbol;
import org.sandtable.scenario.assist.Typing;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.ide.ScenarioAssistant;

/** Asks for all the help that a text editor offers. Every answer must lie within the text. */
record EditorServices(Path folder, String file, String text) {
    private static final int NEARBY = 12;
    private static final int MOST_FIXED = 3;

    /** @param original the text before it was changed; the caret goes near the change */
    void tryAll(String original, List<Problem> problems, RandomGenerator random) {
        int change = Math.max(0, Arrays.mismatch(original.toCharArray(), text.toCharArray()));
        int caret = Math.max(0, Math.min(text.length(), change + random.nextInt(-NEARBY, NEARBY)));
        type(caret);
        Assistants.of(folder, Map.of(), file).ifPresent(assistant -> {
            assertThat(assistant.proposals(caret)).allMatch(proposal -> proposal.start() <= caret);
            assertThat(assistant.outline()).allMatch(entry -> entry.offset() + entry.length() <= text.length());
            for (int offset : new int[] {caret, Math.min(change, text.length()), random.nextInt(text.length() + 1)}) {
                assistant.explain(offset).ifPresent(hover -> assertThat(hover.heading())
                        .isNotBlank());
                assistant.symbolAt(offset).ifPresent(this::follow);
            }
            problems.stream()
                    .filter(problem -> problem.file().endsWith(file))
                    .limit(MOST_FIXED)
                    .flatMap(problem -> assistant.fixes(problem).stream())
                    .forEach(fix -> assertThat(apply(fix)).isNotEqualTo(text));
            format(assistant);
        });
    }

    private void type(int caret) {
        Typing typing = FileKind.of(file).isPresent() ? ScenarioAssistant.TYPING : OrdersAssistant.TYPING;
        assertThat(typing.brackets(text)).hasSameSizeAs(text);
        assertThat(List.of(typing.enter(text, caret), typing.closingBrace(text, caret)))
                .allMatch(key -> key.offset() + key.length() <= text.length());
        apply(Typing.toggleComment(file, text, caret, Math.min(NEARBY, text.length() - caret)));
    }

    private void follow(Symbol symbol) {
        assertThat(symbol.uses()).doesNotContain(symbol.definition());
        try {
            apply(symbol.rename("renamed"));
        } catch (EditRefused refusal) {
            assertThat(refusal).message().isNotBlank();
        }
    }

    private void format(Assistant assistant) {
        try {
            assertThat(wordsOf(apply(assistant.format()))).isEqualTo(wordsOf(text));
        } catch (EditRefused refusal) {
            assertThat(refusal).message().contains("syntax error");
        }
    }

    private static String wordsOf(String text) {
        return text.replaceAll("(?U)\\s", "");
    }

    private String apply(Edit edit) {
        return edit.applyTo(file, text);
    }
}
