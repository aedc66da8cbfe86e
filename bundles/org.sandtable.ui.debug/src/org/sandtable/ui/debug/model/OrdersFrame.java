package org.sandtable.ui.debug.model;

import java.util.Optional;
import org.eclipse.debug.core.model.IRegisterGroup;
import org.eclipse.debug.core.model.IStackFrame;
import org.eclipse.debug.core.model.IThread;
import org.eclipse.debug.core.model.IVariable;
import org.eclipse.ui.IEditorInput;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.values.StackFrame;

/** A call that is under way. It lasts from one suspension to the next, for as long as the call does. */
public final class OrdersFrame extends Controllable implements IStackFrame {
    private final GameThread thread;
    private final Optional<IEditorInput> source;
    private volatile StackFrame call;
    private volatile StackFrame before;

    OrdersFrame(GameThread thread, StackFrame call) {
        super(thread.getDebugTarget());
        this.thread = thread;
        this.call = call;
        before = call;
        source = sourceOf(call);
    }

    /** Declines another function's call, and one in other source, since the platform remembers a frame's source. */
    boolean moveTo(StackFrame next) {
        boolean same = next.function().equals(call.function())
                && next.seat().equals(call.seat())
                && sourceOf(next).equals(source);
        if (same) {
            before = call;
            call = next;
        }
        return same;
    }

    private Optional<IEditorInput> sourceOf(StackFrame frame) {
        return frame.position().map(Position::file).flatMap(game()::sourceOf);
    }

    /** As of the latest suspension. */
    public StackFrame call() {
        return call;
    }

    /** As of the suspension before that. */
    StackFrame before() {
        return before;
    }

    Optional<IEditorInput> source() {
        return source;
    }

    @Override
    public IThread getThread() {
        return thread;
    }

    @Override
    public String getName() {
        return call.function();
    }

    @Override
    public int getLineNumber() {
        return call.position().map(Position::line).orElse(-1);
    }

    @Override
    public int getCharStart() {
        return -1;
    }

    @Override
    public int getCharEnd() {
        return -1;
    }

    @Override
    public IVariable[] getVariables() {
        return new IVariable[0];
    }

    @Override
    public boolean hasVariables() {
        return true;
    }

    @Override
    public IRegisterGroup[] getRegisterGroups() {
        return new IRegisterGroup[0];
    }

    @Override
    public boolean hasRegisterGroups() {
        return false;
    }
}
