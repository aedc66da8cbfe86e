package org.sandtable.ui.help;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ColumnsTest {
    private static final int[] LEAST = {40, 60};
    private static final int[] MOST = {140, 360};

    @Test
    void noCellWrapsWhereThereIsRoom() {
        assertThat(Columns.share(600, LEAST, MOST)).containsExactly(140, 360);
    }

    @Test
    void theColumnWithMoreToSayGetsMoreOfWhatIsLeft() {
        assertThat(Columns.share(300, LEAST, MOST)).containsExactly(90, 210);
    }

    @Test
    void wordsAreBrokenRatherThanLeaveTheView() {
        assertThat(Columns.share(50, LEAST, MOST)).containsExactly(20, 30);
    }
}
