package org.sandtable.ui.debug.model;

import org.eclipse.debug.core.model.IRegister;
import org.eclipse.debug.core.model.IStackFrame;
import org.eclipse.debug.core.model.IThread;
import org.eclipse.debug.core.model.IValue;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugEditorPresentation;
import org.eclipse.debug.ui.IDebugModelPresentation;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.IValueDetailListener;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.sandtable.ui.debug.breakpoints.SessionBreakpoint;
import org.sandtable.ui.debug.breakpoints.SourceBreakpoint;
import org.sandtable.ui.debug.source.Sources;
import org.sandtable.ui.editors.text.ReadOnlyOrders;

/** The model's labels, and the editors that show its source. Where it gives null, the platform has its own. */
public final class Presentation extends LabelProvider implements IDebugModelPresentation, IDebugEditorPresentation {
    @Override
    public String getText(Object element) {
        if (element instanceof SessionBreakpoint breakpoint) {
            return breakpoint.label();
        } else if (element instanceof GameTarget target) {
            return target.getName() + (target.game().session().staleFiles().isEmpty() ? "" : " (stale)");
        } else if (element instanceof OrdersFrame frame) {
            return frame.call().toString();
        }
        return null;
    }

    /** The platform's picture of a register cannot be seen in the dark theme. */
    @Override
    public Image getImage(Object element) {
        return element instanceof IRegister ? DebugUITools.getImage(IDebugUIConstants.IMG_OBJS_VARIABLE) : null;
    }

    @Override
    public IEditorInput getEditorInput(Object element) {
        if (element instanceof SourceBreakpoint breakpoint) {
            return breakpoint.source().orElse(null);
        }
        return element instanceof IEditorInput input ? input : null;
    }

    @Override
    public String getEditorId(IEditorInput input, Object element) {
        return ReadOnlyOrders.EDITOR_ID;
    }

    @Override
    public boolean addAnnotations(IEditorPart editor, IStackFrame frame) {
        var call = (OrdersFrame) frame;
        Sources.editorOf(editor).ifPresent(text -> call.getThread().pointer().show(text, call));
        return true;
    }

    @Override
    public void removeAnnotations(IEditorPart editor, IThread thread) {
        // The thread takes its pointer away itself.
    }

    @Override
    public void computeDetail(IValue value, IValueDetailListener listener) {
        listener.detailComputed(value, null);
    }

    @Override
    public void setAttribute(String attribute, Object value) {}
}
