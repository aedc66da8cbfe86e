package org.sandtable.model;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;

class SquareTest {
    @Property(seed = "1", tries = 50)
    void emfReadsASquareAsItWritesIt(@ForAll @IntRange(max = 99) int column, @ForAll @IntRange(max = 99) int row) {
        var square = new Square(column, row);
        String text = EcoreUtil.convertToString(ModelPackage.Literals.SQUARE, square);
        assertThat(EcoreUtil.createFromString(ModelPackage.Literals.SQUARE, text))
                .isEqualTo(square);
    }

    @Test
    void aRectangleIsWalkedRowByRowFromAnyCorner() {
        assertThat(new Square(2, 1).through(new Square(1, 2)))
                .containsExactly(new Square(1, 1), new Square(2, 1), new Square(1, 2), new Square(2, 2));
    }
}
