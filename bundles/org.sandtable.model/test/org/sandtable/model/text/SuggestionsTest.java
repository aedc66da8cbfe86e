package org.sandtable.model.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestionsTest {
    private static final List<String> KNOWN = List.of("forest", "ford", "fort", "road");

    @ParameterizedTest
    @CsvSource({"forrest, forest", "raod, road", "FORT, fort", "for, ford"})
    void aSlipLeadsToTheNameMeant(String typed, String meant) {
        assertThat(Suggestions.likely(typed, KNOWN)).contains(meant);
    }

    @Test
    void aDistantNameIsNearestButNotLikely() {
        assertThat(Suggestions.didYouMean("railroad", KNOWN)).isEqualTo("; did you mean 'road'?");
        assertThat(Suggestions.likely("railroad", KNOWN)).isEmpty();
    }

    @Test
    void nothingIsSuggestedWhenNothingIsKnown() {
        assertThat(Suggestions.didYouMean("road", List.of())).isEmpty();
    }
}
