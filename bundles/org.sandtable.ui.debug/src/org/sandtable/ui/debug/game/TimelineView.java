package org.sandtable.ui.debug.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.sandtable.debug.game.GameEvent;
import org.sandtable.debug.game.GameView;
import org.sandtable.debug.game.Timeline;
import org.sandtable.debug.history.Jumps;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.session.Cause;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.editors.widgets.ImageCache;

/** The game's events along its turns. Going to one takes the whole debugger there. */
public final class TimelineView extends GamePart {
    public static final String ID = "org.sandtable.ui.debug.timeline";

    private Track track;
    private Table table;
    private ImageCache<Color> swatches;
    private Timeline timeline = Timeline.EMPTY;
    private Jumps jumps;
    private int place = -1;

    @Override
    String invitation() {
        return "Choose Run > Debug (F11), and the game's events will gather here, to go back and forth through.";
    }

    @Override
    void createContent(Composite parent) {
        var page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
        track = new Track(page, this::goTo);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(track);
        // Virtual, so that only the rows in sight cost anything.
        table = new Table(page, SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(table);
        swatches = Paints.swatches(table);
        table.addListener(SWT.SetData, event -> {
            // GTK also asks for rows while they are being removed.
            if (event.index >= 0 && event.index < timeline.events().size()) {
                fill((TableItem) event.item, event.index);
            }
        });
        table.addListener(SWT.Selection, event -> goTo(table.getSelectionIndex()));
        Stream.of(track, table).forEach(control -> control.addListener(SWT.KeyDown, this::key));
        getViewSite()
                .getActionBars()
                .getToolBarManager()
                .add(ACTIONS.button("Go to the Present (End)", "present", this::goToThePresent));
    }

    private void fill(TableItem row, int index) {
        GameEvent event = timeline.events().get(index);
        boolean heading =
                switch (event.kind()) {
                    case TURN, SECOND_SIDE, END -> true;
                    case MOVE, FIGHT, NOTE, OTHER -> false;
                };
        row.setText(event.text());
        row.setImage(swatches.get(event.kind() == GameEvent.Kind.FIGHT ? Paints.FIGHT : Paints.of(event.side())));
        row.setFont(heading ? JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT) : null);
    }

    private void key(Event event) {
        if ((event.stateMask & SWT.MODIFIER_MASK) != 0) {
            return;
        }
        switch (event.keyCode) {
            case SWT.ARROW_LEFT, SWT.ARROW_UP -> goTo(place - 1);
            case SWT.ARROW_RIGHT, SWT.ARROW_DOWN -> goTo(place + 1);
            case SWT.PAGE_UP -> goTo(timeline.turnBefore(place));
            case SWT.PAGE_DOWN -> goTo(timeline.turnAfter(place));
            case SWT.HOME -> goTo(0);
            case SWT.END -> goToThePresent();
            default -> {
                return;
            }
        }
        event.doit = false;
    }

    private void goTo(int index) {
        if (index >= 0 && index < timeline.events().size()) {
            goTo(timeline.events().get(index).moment());
        }
    }

    private void goToThePresent() {
        if (game().isPresent()) {
            goTo(Moment.LATEST);
        }
    }

    private void goTo(Moment moment) {
        jumps.to(moment);
        mark(moment);
    }

    @Override
    Control mainControl() {
        return track;
    }

    @Override
    void begin(Debuggee next) {
        jumps = new Jumps(moment -> next.run(session -> session.goTo(moment)));
        show(GameView.NOT_BEGUN, Optional.empty());
    }

    @Override
    void show(GameView view, Optional<Cause> stop) {
        List<GameEvent> before = timeline.events();
        timeline = new Timeline(view.events());
        List<GameEvent> after = timeline.events();
        // A changed past has events of its own, even where they read the same.
        int last = before.size() - 1;
        boolean onlyGrown = last < 0 || last < after.size() && before.get(last) == after.get(last);
        table.setItemCount(after.size());
        if (!onlyGrown) {
            table.clearAll();
        }
        jumps.arrived();
        mark(jumps.destination().orElse(view.now()));
    }

    /** The list scrolls only when the place changes, so that it can be read while a game waits for its player. */
    private void mark(Moment moment) {
        place = timeline.placeAt(moment);
        track.show(timeline.events(), place);
        if (table.getSelectionIndex() != place) {
            table.setSelection(place);
        }
    }
}
