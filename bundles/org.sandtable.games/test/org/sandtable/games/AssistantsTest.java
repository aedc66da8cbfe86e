package org.sandtable.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.sandtable.orders.ide.OrdersAssistant;
import org.sandtable.scenario.FileKind;
import org.sandtable.scenario.assist.Assistant;
import org.sandtable.scenario.assist.Symbol;
import org.sandtable.scenario.assist.Token;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.Lines;
import org.sandtable.scenario.edit.Mention;
import org.sandtable.scenario.ide.ScenarioAssistant;

/** The assistants at work on all that is shipped. */
class AssistantsTest {
    private static final Path ROOT = Path.of(System.getProperty("sandtable.root"));
    private static final Path BUILT_IN = ROOT.resolve("bundles/org.sandtable.games/src/org/sandtable/games/orders");
    private static final Path STRATEGO = ROOT.resolve("scenarios/stratego");

    private static List<Path> shipped() throws IOException {
        try (var orders = Files.walk(BUILT_IN);
                var scenarios = Files.walk(ROOT.resolve("scenarios"))) {
            return Stream.concat(
                            orders.filter(Files::isRegularFile), scenarios.filter(file -> FileKind.of(file.toString())
                                    .isPresent()))
                    .sorted()
                    .toList();
        }
    }

    private static String nameOf(Path file) {
        return file.getFileName().toString();
    }

    /** A built-in module is edited as a scenario's own copy. */
    private static Path folderOf(Path file) {
        if (!file.startsWith(BUILT_IN)) {
            return file.getParent();
        }
        return file.startsWith(BUILT_IN.resolve("wargame")) ? ROOT.resolve("scenarios/invasion-north") : STRATEGO;
    }

    private static Assistant assistant(Path file, String text) {
        return Assistants.of(folderOf(file), Map.of(nameOf(file), text), nameOf(file))
                .orElseThrow();
    }

    private static String formatted(Path file, String text) throws EditRefused {
        return assistant(file, text).format().applyTo(nameOf(file), text);
    }

    private static List<Token> tokens(Path file, String text) {
        return (file.startsWith(BUILT_IN) ? OrdersAssistant.TYPING : ScenarioAssistant.TYPING).tokens(text);
    }

    private static Path anyShipped(Random random) throws IOException {
        boolean orders = random.nextBoolean();
        List<Path> files = shipped().stream()
                .filter(file -> file.startsWith(BUILT_IN) == orders)
                .toList();
        return files.get(random.nextInt(files.size()));
    }

    @Test
    void formattingLeavesTheShippedFilesAllButUnchanged() throws IOException, EditRefused {
        var changed = new ArrayList<String>();
        for (Path file : shipped()) {
            String text = Files.readString(file);
            assistant(file, text)
                    .format()
                    .replacements()
                    .forEach(change -> changed.add(nameOf(file) + ":" + Lines.numberOf(text, change.offset())));
        }
        assertThat(changed).hasSizeLessThan(20);
    }

    @Property(tries = 30, seed = "4", shrinking = ShrinkingMode.OFF)
    void formattingKeepsEveryWordAndCommentAndIsDoneInOneGo(@ForAll Random random) throws IOException, EditRefused {
        Path file = anyShipped(random);
        String text = Files.readString(file).replace("\n", "\r\n");
        var untidy = new StringBuilder(text);
        for (Token token : Lists.reverse(tokens(file, text))) {
            untidy.insert(
                    token.offset(),
                    List.of("", "", "", " ", "  ", "\t", "\r\n", " // note\r\n").get(random.nextInt(8)));
        }
        String once = formatted(file, untidy.toString());
        assertThat(tokens(file, once))
                .extracting(Token::text)
                .isEqualTo(tokens(file, untidy.toString()).stream()
                        .map(Token::text)
                        .toList());
        assertThat(once).doesNotContainPattern("[^\r]\n").isEqualTo(formatted(file, once));
    }

    @Property(tries = 40, seed = "4", shrinking = ShrinkingMode.OFF)
    void aDamagedFileGetsAnswersThatLieWithinIt(@ForAll Random random) throws IOException {
        Path file = anyShipped(random);
        String whole = Files.readString(file);
        List<Token> tokens = tokens(file, whole);
        int first = random.nextInt(tokens.size());
        int caret = tokens.get(first).offset() + random.nextInt(2);
        int rest = random.nextInt(6) == 0
                ? whole.length()
                : tokens.get(Math.min(first + random.nextInt(4), tokens.size() - 1))
                        .end();
        String text = whole.substring(0, caret) + whole.substring(rest);

        Assistant assistant = assistant(file, text);
        assertThat(assistant.proposals(caret)).allMatch(proposal -> proposal.start() <= caret);
        assertThat(assistant.outline()).allMatch(entry -> entry.offset() + entry.length() <= text.length());
        for (int offset = Math.max(0, caret - 20); offset <= Math.min(text.length(), caret + 20); offset += 4) {
            int place = offset;
            assistant.explain(place).ifPresent(hover -> assertThat(hover.heading())
                    .isNotBlank());
            assistant.symbolAt(place).ifPresent(symbol -> assertThat(
                            symbol.here().touches(place))
                    .isTrue());
        }
        Project.load(folderOf(file), Map.of(nameOf(file), text)).problems().stream()
                .filter(problem -> nameOf(problem.file()).equals(nameOf(file)))
                .limit(3)
                .flatMap(problem -> assistant.fixes(problem).stream())
                .forEach(fix -> assertThat(fix.applyTo(nameOf(file), text)).isNotEqualTo(text));
    }

    @Test
    void renamingAnOpponentChangesTheGameFileToo() throws EditRefused {
        String game = "format 1 game stratego title \"T\" opponent Bold";
        var texts = Map.of("stratego.game", game, "bold.orders", "opponent bold");
        Symbol opponent = Assistants.of(STRATEGO, texts, "stratego.game")
                .orElseThrow()
                .symbolAt(game.length())
                .orElseThrow();
        Edit edit = opponent.rename("rash");
        assertThat(edit.applyTo("stratego.game", game)).endsWith("opponent rash");
        assertThat(edit.applyTo("bold.orders", "opponent bold")).isEqualTo("opponent rash");
    }

    @Test
    void aBuiltInModuleKnowsItsUsesInTheBuiltInOpponents() throws IOException {
        String view = Files.readString(BUILT_IN.resolve("stratego/view.orders"));
        Symbol asked = Assistants.ofBuiltIn("stratego/view.orders")
                .orElseThrow()
                .symbolAt(view.indexOf("chooseMove("))
                .orElseThrow();
        assertThat(asked.uses()).extracting(Mention::file).contains("stratego/opponents/random.orders");
    }
}
