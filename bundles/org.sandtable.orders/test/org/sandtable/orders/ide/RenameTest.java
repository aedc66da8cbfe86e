package org.sandtable.orders.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.scenario.edit.EditRefused;

class RenameTest {
    private static List<String> renamed(String name, String... files) throws EditRefused {
        var desk = new Desk(files);
        return desk.after(desk.symbol().rename(name));
    }

    @Test
    void aFieldChangesInLabelsAndOtherFilesButNamesakesStay() throws EditRefused {
        assertThat(renamed(
                        "cost",
                        "module a\nrecord R { ¦n: int } // n",
                        "module b\nimport a\nfun f(n: int): int {\r\nvar r = R(n: n)\nreturn r.n }"))
                .containsExactly(
                        "module a\nrecord R { cost: int } // n",
                        "module b\nimport a\nfun f(n: int): int {\r\nvar r = R(cost: n)\nreturn r.cost }");
    }

    @Test
    void aModuleChangesInImportsAndBeforeDots() throws EditRefused {
        assertThat(renamed(
                        "my.kit",
                        "module b\nimport ¦old.a\nvar x: a.T = a.N",
                        "module old.a\ntype T = int\nconst N = 1"))
                .containsExactly(
                        "module b\nimport my.kit\nvar x: kit.T = kit.N", "module my.kit\ntype T = int\nconst N = 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            const ¦A = 1 const B = 2                             | B     | That would be an error in 1.orders, line 3
            const A = 1 fun f(¦n: int): int { return n + A }     | A     | 'A' already means something else
            fun ¦g(): int { return 1 } fun f() { friends() }     | friends | 'friends' already means something else
            fun ¦listen(square: byte) { }                        | hear  | 'hear' already means something else
            fun ¦hear(square: byte) { }                          | g     | The game calls 'hear' by that name
            fun f() { ¦friends() }                               | g     | 'friends' is built in
            const ¦A = 1                                         | while | 'while' is a word of the language
            const ¦A = 1                                         | 2b    | A name is a letter
            const ¦A = 1                                         | a.b   | A name is a letter
            """)
    void aRenameThatWouldChangeTheMeaningIsRefused(String declarations, String name, String reason) {
        String file =
                "opponent o\nimport toy.view\n" + declarations + "\nfun choose(ref s: byte): bool { return true }";
        assertThatThrownBy(() -> renamed(name, file))
                .isInstanceOf(EditRefused.class)
                .hasMessageStartingWith(reason);
    }

    @Test
    void aModuleMayNotTakeABuiltInName() {
        assertThatThrownBy(() -> renamed("toy.board", "module ¦a")).hasMessageStartingWith("A built-in module");
    }

    @Test
    void aSyntaxErrorAnywhereRefusesButAnotherMistakeDoesNot() throws EditRefused {
        assertThatThrownBy(() -> renamed("B", "module a const ¦A = 1", "module b const"))
                .hasMessageContaining("2.orders");
        assertThat(renamed("B", "module a const ¦A = unknown")).containsExactly("module a const B = unknown");
    }
}
