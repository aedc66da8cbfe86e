package org.sandtable.ui.debug.machine;

import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.debug.core.model.IStep;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.contexts.IDebugContextListener;
import org.eclipse.debug.ui.contexts.IDebugContextService;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.sandtable.debug.machine.Cpu;
import org.sandtable.debug.machine.Labels;
import org.sandtable.debug.machine.Listing;
import org.sandtable.debug.session.Suspension;
import org.sandtable.debug.values.ExpressionException;
import org.sandtable.games.Build;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.model.OrdersFrame;

/** The machine code of the selected call, between its lines of source. */
public final class DisassemblyView extends MachineView {
    private static final String HINT = "Go to a function or address";
    private static final int FIELD_WIDTH = 220;

    private Label title;
    private ListingText listing;
    private Optional<Suspension> shown = Optional.empty();

    /** Where the user asked to look, until the game moves or another call is selected. */
    private OptionalInt wanted = OptionalInt.empty();

    @Override
    protected void createBody(Composite parent) {
        title = caption(parent);
        var field = new Text(title.getParent(), SWT.SINGLE | SWT.BORDER);
        field.setMessage(HINT);
        GridDataFactory.fillDefaults().hint(FIELD_WIDTH, SWT.DEFAULT).applyTo(field);
        field.addListener(
                SWT.DefaultSelection, event -> Debugger.current().ifPresent(game -> goTo(field.getText(), game)));
        listing = new ListingText(parent, position -> Debugger.current().ifPresent(game -> game.show(position)));
        GridDataFactory.fillDefaults().grab(true, true).applyTo(listing.control());

        IDebugContextService contexts = DebugUITools.getDebugContextManager()
                .getContextService(getSite().getWorkbenchWindow());
        IDebugContextListener selection = event -> {
            wanted = OptionalInt.empty();
            refreshLater();
        };
        contexts.addDebugContextListener(selection);
        parent.addDisposeListener(event -> contexts.removeDebugContextListener(selection));
    }

    private void goTo(String text, Debuggee game) {
        game.suspension().ifPresent(stop -> {
            try {
                wanted = OptionalInt.of(new Labels(game.session().build().image()).addressOf(text, stop));
                refresh(game);
            } catch (ExpressionException e) {
                title.setText(LegacyActionTools.escapeMnemonics(e.getMessage()));
            }
        });
    }

    @Override
    protected void refresh(Debuggee game) {
        Optional<Suspension> stop = game.suspension();
        if (stop.isPresent()) {
            show(stop.get(), game.session().build());
        } else if (!isStepping()) {
            say("The game is running. Suspend it to see its code.");
        }
    }

    /** A step is over too soon for a notice to be anything but a flicker. */
    private static boolean isStepping() {
        return DebugUITools.getDebugContext() instanceof IStep step && step.isStepping();
    }

    private void show(Suspension stop, Build build) {
        if (shown.orElse(null) != stop) {
            wanted = OptionalInt.empty();
        }
        shown = Optional.of(stop);
        int next = stop.registers().get("PC");
        int focus = wanted.orElse(selectedCall(stop).orElse(next));
        Listing code = Listing.around(focus, build, stop);
        title.setText(LegacyActionTools.escapeMnemonics(code.title()));
        showBody();
        listing.show(code, Cpu.of(build), next, focus);
    }

    /** The address of the call, if a frame other than the innermost is selected. */
    private static Optional<Integer> selectedCall(Suspension stop) {
        return DebugUITools.getDebugContext() instanceof OrdersFrame frame
                        && stop.frames().indexOf(frame.call()) > 0
                ? Optional.of(frame.call().address())
                : Optional.empty();
    }

    @Override
    public void setFocus() {
        listing.control().setFocus();
    }
}
