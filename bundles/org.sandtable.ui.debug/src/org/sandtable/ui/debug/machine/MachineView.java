package org.sandtable.ui.debug.machine;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.Ui;

/** A view of the debugged game that does no work while it is hidden, and says why when it has nothing to show. */
abstract class MachineView extends ViewPart {
    private final StackLayout pages = new StackLayout();
    private Composite body;
    private Label notice;

    protected abstract void createBody(Composite parent);

    /** Is called when the view comes into sight, and after each of the game's events while it stays there. */
    protected abstract void refresh(Debuggee game);

    @Override
    public final void createPartControl(Composite parent) {
        var book = new Composite(parent, SWT.NONE);
        book.setLayout(pages);
        var margin = new Composite(book, SWT.NONE);
        GridLayoutFactory.swtDefaults().applyTo(margin);
        notice = new Label(margin, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(notice);
        body = new Composite(book, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(body);
        createBody(body);

        var sight = new IPartListener2() {
            @Override
            public void partVisible(IWorkbenchPartReference part) {
                if (part.getPart(false) == MachineView.this) {
                    refreshLater();
                }
            }
        };
        getSite().getPage().addPartListener(sight);
        book.addDisposeListener(event -> getSite().getPage().removePartListener(sight));
        Debugger.follow(book, game -> refreshLater());
    }

    final void refreshLater() {
        Ui.later(this::refreshIfInSight);
    }

    final void refreshIfInSight() {
        if (!body.isDisposed() && getSite().getPage().isPartVisible(this)) {
            Debugger.current().ifPresentOrElse(this::refresh, () -> say("Debug a game to see this (F11)."));
        }
    }

    /** Puts a question on the session's thread, and takes the answer here unless the view or the game has gone. */
    final <T> void ask(Debuggee game, Function<DebugSession, T> question, Consumer<T> taker) {
        game.ask(question)
                .whenComplete((answer, failure) -> Ui.later(() -> {
                    if (body.isDisposed() || game.isTerminated()) {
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
        notice.setText(text);
        turnTo(notice.getParent());
    }

    final void showBody() {
        turnTo(body);
    }

    private void turnTo(Composite page) {
        if (pages.topControl != page) {
            pages.topControl = page;
            page.getParent().layout();
            // A hidden body could not take the focus when the view was activated.
            if (page == body && getSite().getPage().getActivePart() == this) {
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
        RGB ground = control.getBackground().getRGB();
        IntBinaryOperator mix = (from, to) -> from + (to - from) * percent / 100;
        return new Color(
                mix.applyAsInt(ground.red, colour.red),
                mix.applyAsInt(ground.green, colour.green),
                mix.applyAsInt(ground.blue, colour.blue));
    }
}
