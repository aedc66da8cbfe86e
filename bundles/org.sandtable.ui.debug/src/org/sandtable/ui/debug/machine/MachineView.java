package org.sandtable.ui.debug.machine;

import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.themes.ColorUtil;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.debug.widgets.Curtain;

/** A view of the debugged game that does no work while it is hidden, and says why when it has nothing to show. */
abstract class MachineView extends ViewPart {
    private Curtain curtain;

    protected abstract void createBody(Composite parent);

    /** Is called when the view comes into sight, and after each of the game's events while it stays there. */
    protected abstract void refresh(Debuggee game);

    @Override
    public final void createPartControl(Composite parent) {
        curtain = new Curtain(parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(curtain.body());
        createBody(curtain.body());

        var sight = new IPartListener2() {
            @Override
            public void partVisible(IWorkbenchPartReference part) {
                if (part.getPart(false) == MachineView.this) {
                    refreshLater();
                }
            }
        };
        getSite().getPage().addPartListener(sight);
        curtain.addDisposeListener(event -> getSite().getPage().removePartListener(sight));
        Debugger.follow(curtain, game -> refreshLater());
    }

    final void refreshLater() {
        Ui.later(this::refreshIfInSight);
    }

    final void refreshIfInSight() {
        if (!curtain.isDisposed() && getSite().getPage().isPartVisible(this)) {
            Debugger.current().ifPresentOrElse(this::refresh, () -> say("Debug a game to see this (F11)."));
        }
    }

    /** Puts a question on the session's thread, and takes the answer here unless the view or the game has gone. */
    final <T> void ask(Debuggee game, Function<DebugSession, T> question, Consumer<T> taker) {
        game.ask(question)
                .whenComplete((answer, failure) -> Ui.later(() -> {
                    if (curtain.isDisposed() || game.isTerminated()) {
                        return;
                    }
                    if (failure != null) {
                        throw new IllegalStateException(failure);
                    }
                    taker.accept(answer);
                }));
    }

    /** In place of the body. */
    final void say(String text) {
        curtain.close(text);
    }

    final void showBody() {
        if (!curtain.isOpen()) {
            curtain.open();
            // A hidden body could not take the focus when the view was activated.
            if (getSite().getPage().getActivePart() == this) {
                setFocus();
            }
        }
    }

    /** A line of text across a body, with a margin. Other controls may be put beside it. */
    static Label caption(Composite body) {
        var row = new Composite(body, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(6, 4).applyTo(row);
        var label = new Label(row, SWT.NONE);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(label);
        return label;
    }

    /** A colour some way from a control's background towards another, which therefore suits any theme. */
    static Color tint(Control control, RGB colour, int percent) {
        return new Color(ColorUtil.blend(colour, control.getBackground().getRGB(), percent));
    }
}
