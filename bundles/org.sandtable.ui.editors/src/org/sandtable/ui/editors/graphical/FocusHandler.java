package org.sandtable.ui.editors.graphical;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;

/** Handles a command only while one control has the focus, so that text fields keep their own Copy and Delete. */
final class FocusHandler extends AbstractHandler {
    private final IHandlerService service;
    private final String commandId;
    private final Runnable effect;
    private IHandlerActivation activation;

    FocusHandler(IHandlerService service, String commandId, Runnable effect) {
        this.service = service;
        this.commandId = commandId;
        this.effect = effect;
    }

    void follow(Control control) {
        control.addListener(SWT.FocusIn, event -> {
            resign();
            activation = service.activateHandler(commandId, this);
        });
        control.addListener(SWT.FocusOut, event -> resign());
    }

    private void resign() {
        if (activation != null) {
            service.deactivateHandler(activation);
            activation = null;
        }
    }

    @Override
    public Object execute(ExecutionEvent event) {
        effect.run();
        return null;
    }
}
