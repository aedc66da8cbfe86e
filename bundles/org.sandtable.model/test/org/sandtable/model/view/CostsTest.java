package org.sandtable.model.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CostsTest {
    @Test
    void theManualsCodesAreNeverShownAsNumbers() {
        assertThat(Stream.of(0, 1, 7, 8, 9).map(Costs::inWords))
                .containsExactly("free", "1 point", "7 points", "aircraft only", "boats only");
    }

    @Test
    void aModifierHasItsSign() {
        assertThat(Stream.of(-2, 0, 3).map(Costs::modifierInWords))
                .containsExactly("-2 strength", "no effect", "+3 strength");
    }
}
