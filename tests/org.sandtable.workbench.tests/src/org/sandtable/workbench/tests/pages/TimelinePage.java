package org.sandtable.workbench.tests.pages;

import java.util.List;
import java.util.stream.DoubleStream;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Table;

/** The Timeline view, with a game in it. */
public final class TimelinePage {
    private final Canvas track;
    private final Table list;

    /** Waits for it to show. */
    public TimelinePage() {
        list = Ui.find("the Timeline view", () -> Lists.visible(Table.class)
                .filter(table ->
                        table.getItemCount() > 0 && table.getItem(0).getText().startsWith("Turn 1: "))
                .findFirst());
        track = Ui.get(
                () -> Ui.within(list.getParent(), Canvas.class).findFirst().orElseThrow());
    }

    public List<String> events() {
        return Lists.column(list, 0);
    }

    /** Of the selected row. */
    public int place() {
        return Ui.get(list::getSelectionIndex);
    }

    public void clickRow(int place) {
        Lists.clickRow(list, place);
    }

    /** Drags through places on the track, each from 0 at its left end to 1 at its right. */
    public void drag(double... way) {
        Point size = Ui.get(track::getSize);
        Hands.drag(
                1,
                DoubleStream.of(way)
                        .mapToObj(share -> Ui.get(() -> track.toDisplay(4 + (int) (share * (size.x - 8)), size.y / 2)))
                        .toList());
    }
}
