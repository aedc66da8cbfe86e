package org.sandtable.ui.debug.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.debug.core.model.IRegisterGroup;
import org.eclipse.debug.core.model.IStackFrame;
import org.eclipse.debug.core.model.IVariable;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.sourcelookup.ISourceDisplay;
import org.eclipse.ui.IEditorInput;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.values.StackFrame;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.debug.machine.RegisterGroup;

/** A call that is under way. It lasts from one suspension to the next, for as long as the call does. */
public final class OrdersFrame extends Controllable implements IStackFrame {
    private final GameThread thread;

    private final List<IRegisterGroup> registers;
    private volatile StackFrame call;
    private volatile StackFrame before;

    OrdersFrame(GameThread thread, StackFrame call) {
        super(thread.getDebugTarget());
        this.thread = thread;
        this.call = call;
        before = call;
        registers = RegisterGroup.allOf(this);
    }

    /** Declines another function's call. */
    boolean moveTo(StackFrame next) {
        boolean same = next.function().equals(call.function()) && next.seat().equals(call.seat());
        if (same) {
            before = call;
            call = next;
        }
        return same;
    }

    /** As of the latest suspension. */
    public StackFrame call() {
        return call;
    }

    /** The text that its line fits now. Empty in assembly language, and while the game runs. */
    public Optional<IEditorInput> source() {
        return call.position().filter(any -> isSuspended()).map(Position::file).flatMap(game()::sourceOf);
    }

    /** The platform remembers each locator's answers, so every look-up has a locator of its own. */
    public void showSource() {
        source().ifPresent(source ->
                DebugUITools.displaySource(DebugUITools.lookupSource(this, any -> source), Ui.page()));
    }

    /** As of the suspension before that. */
    StackFrame before() {
        return before;
    }

    @Override
    public <T> T getAdapter(Class<T> type) {
        return type == ISourceDisplay.class ? type.cast(thread.sourceDisplay()) : super.getAdapter(type);
    }

    @Override
    public GameThread getThread() {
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
        return Stream.concat(
                        call.variables().stream().map(local -> OrdersVariable.local(this, local)),
                        call.globals().stream().map(module -> new ModuleRow(this, module)))
                .toArray(IVariable[]::new);
    }

    @Override
    public boolean hasVariables() {
        return true;
    }

    @Override
    public IRegisterGroup[] getRegisterGroups() {
        return registers.toArray(IRegisterGroup[]::new);
    }

    @Override
    public boolean hasRegisterGroups() {
        return true;
    }
}
