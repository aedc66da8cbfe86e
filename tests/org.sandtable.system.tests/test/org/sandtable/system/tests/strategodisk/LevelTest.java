package org.sandtable.system.tests.strategodisk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.sandtable.compiler.Seating;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.games.Resources;
import org.sandtable.system.tests.Checkout;

class LevelTest {
    @Test
    void aLevelPickedAtTheTitlePlaysAsTheOpponentOfThatName() throws Exception {
        Player player = Games.against("marshal").types("A");
        assertThat(player.sees().shows("1 CADET 2 CAPTAIN 3 MARSHAL")).isTrue();
        List<String> cadets = opening(Games.against("cadet"));
        List<String> marshals = opening(player);

        assertThat(cadets).isNotEqualTo(marshals);
        assertThat(opening(Games.against("marshal").types("1"))).isEqualTo(cadets);
        assertThat(opening(Games.against("cadet").types("S", "D", "JOY-RIGHT", "D")))
                .isEqualTo(marshals);
    }

    @Test
    void aCopyOfMarshalFitsOnOneDiskWithTheOriginal() throws Exception {
        String copy =
                Resources.text("orders/stratego/opponents/marshal.orders").replace("opponent marshal", "opponent copy");
        var project = Project.load(Checkout.scenario("stratego"), Map.of("copy.orders", copy));

        assertThat(project.disk(new Launch(Seating.of("copy", "marshal"), Optional.of(1L), true)))
                .isNotEmpty();
    }

    private static List<String> opening(Player player) {
        return player.goesToBattle().sees().board();
    }
}
