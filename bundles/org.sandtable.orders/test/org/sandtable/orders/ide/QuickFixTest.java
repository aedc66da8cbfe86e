package org.sandtable.orders.ide;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.scenario.edit.Edit;

class QuickFixTest {
    private static String fixed(Desk desk) {
        String text = desk.after(desk.assistant().fixes(desk.problems().get(0)).get(0))
                .get(0);
        assertThat(new Desk(text).problems()).isEmpty();
        return text;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            let a = cuont                   # let a = count
            army[0].sied = red              # army[0].side = red
            var a: Uint                     # var a: Unit
            let a = distance(1, 2)          # import toy.board
            var a: Square                   # import toy.board
            total = 1                       # var total = 1
            let a = 1 a = 2                 # var a = 1 a = 2
            count += 1                      # fun f(ref count: int)
            army[0].at = count + 1          # at = byte(count + 1)
            if count { }                    # if count != 0 {
            if count = 1 { }                # if count == 1 {
            if true&&false { }              # if true and false {
            if true || false { }            # if true or false {
            if !true { }                    # if not true {
            last(); last();                 # last() last()
            attack(army[0], count)          # fun attack(value1: Unit, count: int) {
            """)
    void aMistakeIsMended(String line, String mended) {
        assertThat(fixed(Desk.inFunction(line))).contains(mended);
    }

    @Test
    void aMisspeltImportGetsTheNearestModule() {
        assertThat(fixed(new Desk("module m\nimport toy.bord"))).isEqualTo("module m\nimport toy.board");
    }

    @Test
    void aFirstImportGoesBelowTheHeadingWithTheFilesLineEnds() {
        assertThat(fixed(new Desk("module m // mine\r\n\r\nconst A = SQUARES\r\n")))
                .isEqualTo("module m // mine\r\n\r\nimport toy.board\r\n\r\nconst A = SQUARES\r\n");
    }

    @Test
    void anOpponentGetsTheFunctionsThatItLacksAndTheirImports() {
        assertThat(fixed(new Desk("opponent o\n\nimport toy.view\n"))).isEqualTo("""
                opponent o

                import toy.board
                import toy.view

                fun choose(ref square: Square): bool {
                    return false
                }
                """);
    }

    @Test
    void anAmbiguousNameIsOfferedEachMeaning() {
        var desk = new Desk("module m import a import b const C = N", "module a const N = 1", "module b const N = 2");
        assertThat(desk.assistant().fixes(desk.problems().get(0)))
                .extracting(Edit::label)
                .containsExactly("Change to 'a.N'", "Change to 'b.N'");
    }
}
