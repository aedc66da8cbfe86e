package org.sandtable.orders.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.scenario.assist.Typing;
import org.sandtable.scenario.edit.EditRefused;

class LayoutTest {
    @Test
    void formattingKeepsLineBreaksCommentsAndTables() throws EditRefused {
        String before = """
                module  m


                const T:int[2][2]=[
                [ 1,  -2],
                [10, - 20]
                ]
                fun f( a:int,ref b : int ):int{ // why
                \t// next
                if(a>-1)and not(b==a-1){
                b+=T [0] . length*-a
                }else{
                for i in 0 ..< a{b=byte (i)}
                }
                return a
                + b
                  }""";
        String after = """
                module m

                const T: int[2][2] = [
                    [ 1,  -2],
                    [10, -20]
                ]
                fun f(a: int, ref b: int): int { // why
                    // next
                    if (a > -1) and not (b == a - 1) {
                        b += T[0].length * -a
                    } else {
                        for i in 0..<a { b = byte(i) }
                    }
                    return a
                        + b
                }
                """;
        assertThat(Formatter.format("f", before).applyTo("f", before)).isEqualTo(after);
    }

    @Test
    void aBrokenFileIsNotFormatted() {
        assertThatThrownBy(() -> Formatter.format("f", "module m fun f() {")).isInstanceOf(EditRefused.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', ignoreLeadingAndTrailingWhitespace = false, textBlock = """
            fun f() {¦#fun f() {↵    ¦↵}
            fun f() { // {¦↵}#fun f() { // {↵    ¦↵}
            fun f() {¦}#fun f() {↵    ¦↵}
            fun f() {↵    g("{")¦↵}#fun f() {↵    g("{")↵    ¦↵}
            fun f() {↵    if a↵            or b {¦↵}#fun f() {↵    if a↵            or b {↵        ¦↵    }↵}
            const A = [¦ 1]#const A = [↵    ¦1]
            fun f() {↵    ¦↵}#fun f() {↵↵    ¦↵}
            """)
    void enterIndentsAndClosesABlock(String before, String after) {
        assertThat(typed(before, OrdersAssistant.TYPING::enter)).isEqualTo(after);
    }

    @Test
    void aClosingBraceGoesBackToItsBlock() {
        assertThat(typed("{↵    {↵        ¦", OrdersAssistant.TYPING::closingBrace))
                .isEqualTo("{↵    {↵    }¦");
        assertThat(typed("{ a ¦", OrdersAssistant.TYPING::closingBrace)).isEqualTo("{ a }¦");
    }

    private static String typed(String marked, BiFunction<String, Integer, Typing.Keystroke> key) {
        String text = marked.replace("↵", "\n");
        Typing.Keystroke stroke = key.apply(text.replace("¦", ""), text.indexOf('¦'));
        return new StringBuilder(text.replace("¦", ""))
                .replace(stroke.offset(), stroke.offset() + stroke.length(), stroke.text())
                .insert(stroke.offset() + stroke.caret(), '¦')
                .toString()
                .replace("\n", "↵");
    }

    @Test
    void aCommentTogglesThereAndBackOnTheSelectedLines() {
        String code = "  /// a\r\n\r\n    b\r\nc";
        String commented = Typing.toggleComment("f", code, 3, code.length() - 4).applyTo("f", code);
        assertThat(commented).isEqualTo("  // /// a\r\n\r\n  //   b\r\nc");
        assertThat(Typing.toggleComment("f", commented, 0, commented.length() - 2)
                        .applyTo("f", commented))
                .isEqualTo(code);
    }

    @Test
    void bracketsInCommentsAndQuotesDoNotCount() {
        assertThat(OrdersAssistant.TYPING.brackets("(')'\"]\")//{")).isEqualTo("(      )   ");
    }
}
