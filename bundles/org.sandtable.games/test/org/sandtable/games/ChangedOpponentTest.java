package org.sandtable.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.compiler.CompileException;
import org.sandtable.compiler.Compiler;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.optimise.Optimiser;
import org.sandtable.games.cache.Store;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.ModuleSet;
import org.sandtable.scenario.ScenarioFolder;

/** A new process compiles a scenario's own opponent into the game that an earlier process has stored. */
class ChangedOpponentTest {
    private static final Path FOLDER = Path.of(System.getProperty("sandtable.root"), "scenarios", "barrage");
    private static final BuiltIns BUILT_INS = new BuiltIns("stratego");
    private static final Seating PLAYERS = Seating.of("random", "random");

    @TempDir
    static Path cache;

    private final Store store = Store.in(cache);
    private final Workshop workshop = new Workshop(store);

    private record Name(String name) {}

    @BeforeAll
    static void storeTheGame() throws BuildException {
        Store first = Store.in(cache);
        new Project(ScenarioFolder.load(FOLDER), new Workshop(first)).matchOnMachine(PLAYERS);
        first.flush();
    }

    @AfterEach
    void finishWriting() {
        store.flush();
    }

    @Test
    void theRulesAreNotReadAgain() throws Exception {
        Project project = projectWith(Map.of("own.orders", random("", "")));
        project.matchOnMachine(PLAYERS);

        assertThat(workshop.lenderFor("stratego").hasRead("stratego.view")).isTrue();
        assertThat(workshop.lenderFor("stratego").hasRead("stratego.play")).isFalse();
    }

    @Test
    void aNamesakeOfAModuleThatIsNotReadAgainKeepsItsOwnMemory() throws Exception {
        Map<String, String> own = Map.of(
                "own.orders",
                random("import referee", "referee.tally += 1"),
                "referee.orders",
                "module referee\nvar tally: word");
        Image image = projectWith(own).matchOnMachine(PLAYERS);

        assertThat(image.memoryMap().items().toString()).contains("red:referee.tally'");
    }

    @Test
    void aCircleThroughTheGameIsRefused() {
        String circle = random("", "view.newGame()") + "fun newGame() {\n    view.arrange()\n}\n"
                + "fun arrange() {\n    view.newGame()\n}\n";

        assertThatThrownBy(() -> projectWith(Map.of("own.orders", circle)).matchOnMachine(PLAYERS))
                .isInstanceOf(BuildException.class)
                .hasMessageContaining("'newGame' leads back to itself through the game");
    }

    @Test
    void aCopyOfABuiltInOpponentIsNotOptimisedAgain() throws Exception {
        var memo = new Memo();
        Optimiser.optimise(lower(List.of()), memo);
        Program copy = lower(List.of(SourceText.of(Path.of("own.orders"), "\n" + random("", ""))));
        Memo again = memo.noting();

        assertThat(Optimiser.optimise(copy, again).callables())
                .isEqualTo(Optimiser.optimise(copy).callables());
        assertThat(again.misses()).isZero();
    }

    @Test
    void anOpponentThatIsUnlikeTheFirstLeavesNotesOfItsOwn() throws Exception {
        Program first = lower(List.of());
        Program unlike = lower(List.of(SourceText.of(Path.of("own.orders"), random("", "if below(2) == 0 { }"))));
        missesInANewProcess(first);

        assertThat(missesInANewProcess(unlike)).isPositive();
        assertThat(missesInANewProcess(unlike)).isZero();
    }

    @Test
    void modulesThatWereCheckedGoToOneCompilationOnly() {
        var key = new Name("own");
        Supplier<ModuleSet> parser = () -> ModuleSet.load(List.of(), BUILT_INS);
        ModuleSet checked = workshop.modulesToCheck(key, parser);

        assertThat(workshop.modulesToCompile(new Name("other"), parser)).isNotSameAs(checked);
        assertThat(workshop.modulesToCompile(key, parser)).isSameAs(checked);
        assertThat(workshop.modulesToCompile(key, parser)).isNotSameAs(checked);
    }

    private int missesInANewProcess(Program program) throws Exception {
        int misses = new Workshop(store)
                .compile(new Name("family"), new Name("branch"), () -> program, (code, memo) -> {
                    Optimiser.optimise(code, memo);
                    return memo.misses();
                });
        store.flush();
        return misses;
    }

    private Project projectWith(Map<String, String> own) {
        return new Project(ScenarioFolder.load(FOLDER, own), workshop);
    }

    private static Program lower(List<SourceText> own) throws CompileException {
        return Compiler.lower(ModuleSet.load(own, BUILT_INS), List.of("stratego.match.playSide"), PLAYERS);
    }

    /** The built-in opponent, with one more import and a first statement for its move. */
    private static String random(String moreImports, String statement) {
        return BUILT_INS
                .find("random")
                .orElseThrow()
                .text()
                .replaceFirst("(?m)^import .*$", "$0 " + moreImports)
                .replaceFirst("(?m)^fun .*\\{$", "$0 " + statement);
    }
}
