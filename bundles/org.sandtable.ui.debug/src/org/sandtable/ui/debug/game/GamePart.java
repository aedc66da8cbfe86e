package org.sandtable.ui.debug.game;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.part.ViewPart;
import org.sandtable.debug.game.GameView;
import org.sandtable.debug.session.Cause;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.editors.Actions;

/** A view of the debugged game. While there is none, it says how to start one. */
abstract class GamePart extends ViewPart {
    static final Actions ACTIONS = new Actions(GamePart.class);

    private final StackLayout pages = new StackLayout();
    private Optional<Debuggee> game = Optional.empty();

    @Override
    public final void createPartControl(Composite parent) {
        parent.setLayout(pages);
        Control invitation = createInvitation(parent);
        Control content = createContent(parent);
        GameFeed.supply(parent, new GameFeed.Reader() {
            @Override
            public void begin(Optional<Debuggee> next) {
                game = next;
                next.ifPresent(GamePart.this::begin);
                pages.topControl = next.isPresent() ? content : invitation;
                parent.layout();
            }

            @Override
            public void show(GameView view, Optional<Cause> stop) {
                GamePart.this.show(view, stop);
            }
        });
    }

    private Control createInvitation(Composite parent) {
        var page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(16, 8).applyTo(page);
        var words = new Label(page, SWT.WRAP | SWT.CENTER);
        words.setText(invitation());
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, true)
                .applyTo(words);
        return page;
    }

    @Override
    public final void setFocus() {
        (game.isPresent() ? mainControl() : pages.topControl).setFocus();
    }

    Optional<Debuggee> game() {
        return game;
    }

    /** What the view says while there is no game. */
    abstract String invitation();

    abstract Control createContent(Composite parent);

    abstract Control mainControl();

    /** Forgets all that it shows, and makes ready for this game. */
    abstract void begin(Debuggee next);

    /** @param stop why the game stands still; empty while it runs */
    abstract void show(GameView view, Optional<Cause> stop);
}
