package org.sandtable.scenario.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.sandtable.model.Square;

class ShapesTest {
    @Provide
    Arbitrary<Square> squares() {
        Arbitrary<Integer> place = Arbitraries.integers().between(1, 30);
        return Combinators.combine(place, place).as(Square::new);
    }

    @Property(seed = "4", tries = 200)
    void aLineHasNoGaps(@ForAll("squares") Square from, @ForAll("squares") Square to) {
        List<Square> line = Shapes.line(from, to);
        assertThat(line).startsWith(from).endsWith(to).doesNotHaveDuplicates();
        for (int i = 1; i < line.size(); i++) {
            assertThat(line.get(i - 1).around()).contains(line.get(i));
        }
    }

    @Property(seed = "4", tries = 200)
    void aPathCrossesEdgesOnlyAndMakesNoDetour(@ForAll("squares") Square from, @ForAll("squares") Square to) {
        List<Square> path = Shapes.path(from, to);
        int distance = Math.abs(from.column() - to.column()) + Math.abs(from.row() - to.row());
        assertThat(path).startsWith(from).endsWith(to).hasSize(distance + 1);
        for (int i = 1; i < path.size(); i++) {
            assertThat(path.get(i - 1).beside()).contains(path.get(i));
        }
    }

    @Test
    void aFloodStaysInsideAFrame() {
        List<Square> frame = Shapes.frame(new Square(4, 3), new Square(1, 1));
        assertThat(frame).hasSize(10);
        assertThat(Shapes.flood(new Square(2, 2), square -> !frame.contains(square)))
                .containsExactly(new Square(2, 2), new Square(3, 2));
    }
}
