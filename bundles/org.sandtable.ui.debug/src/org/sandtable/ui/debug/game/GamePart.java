package org.sandtable.ui.debug.game;

import java.util.Optional;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.part.ViewPart;
import org.sandtable.debug.game.GameView;
import org.sandtable.debug.session.Cause;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.widgets.Curtain;
import org.sandtable.ui.editors.Actions;

/** A view of the debugged game. While there is none, it says how to start one. */
abstract class GamePart extends ViewPart {
    static final Actions ACTIONS = new Actions(GamePart.class);

    private Curtain curtain;
    private Optional<Debuggee> game = Optional.empty();

    @Override
    public final void createPartControl(Composite parent) {
        curtain = new Curtain(parent);
        curtain.body().setLayout(new FillLayout());
        createContent(curtain.body());
        GameFeed.supply(parent, new GameFeed.Reader() {
            @Override
            public void begin(Optional<Debuggee> next) {
                game = next;
                if (next.isPresent()) {
                    GamePart.this.begin(next.get());
                    curtain.open();
                } else {
                    setContentDescription("");
                    curtain.close(invitation());
                }
            }

            @Override
            public void show(GameView view, Optional<Cause> stop) {
                GamePart.this.show(view, stop);
            }
        });
    }

    @Override
    public final void setFocus() {
        (game.isPresent() ? mainControl() : curtain).setFocus();
    }

    Optional<Debuggee> game() {
        return game;
    }

    /** What the view says while there is no game. */
    abstract String invitation();

    /** @param parent is filled by its one child */
    abstract void createContent(Composite parent);

    abstract Control mainControl();

    /** Forgets all that it shows, and makes ready for this game. */
    abstract void begin(Debuggee next);

    /** @param stop why the game stands still; empty while it runs */
    abstract void show(GameView view, Optional<Cause> stop);
}
