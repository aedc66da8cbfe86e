package org.sandtable.model.text;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MachineTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Blücher            | BLUCHER
            Großdeutschland    | GROSSDEUTSCHLA
            Łódź – Œil         | LODZ - OEIL
            d’Erlon “I”        | D'ERLON "I"
            Тула               | ????
            Queen's Royal Guard| QUEEN'S ROYAL
            """)
    void textIsSpeltWithWhatTheFontHas(String text, String shown) {
        assertThat(MachineText.fit(text, 14)).isEqualTo(shown);
    }

    @Property(seed = "1", tries = 300)
    void anyTextFitsTheFontAndItsLength(@ForAll String text, @ForAll @IntRange(max = 40) int length) {
        String shown = MachineText.fit(text, length);
        assertThat(shown).matches("[ -_\n]*").hasSizeLessThanOrEqualTo(length);
        assertThat(MachineText.fit(shown, length)).isEqualTo(shown);
    }
}
