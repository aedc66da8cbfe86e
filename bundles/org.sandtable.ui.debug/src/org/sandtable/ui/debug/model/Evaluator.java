package org.sandtable.ui.debug.model;

import java.util.List;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.model.IDebugElement;
import org.eclipse.debug.core.model.IValue;
import org.eclipse.debug.core.model.IWatchExpressionDelegate;
import org.eclipse.debug.core.model.IWatchExpressionListener;
import org.eclipse.debug.core.model.IWatchExpressionResult;
import org.sandtable.debug.values.ExpressionException;

/** Works out the rows of the Expressions view, in the selected frame or else the innermost. */
public final class Evaluator implements IWatchExpressionDelegate {
    private record Result(String getExpressionText, IValue getValue, List<String> errors)
            implements IWatchExpressionResult {
        @Override
        public boolean hasErrors() {
            return !errors.isEmpty();
        }

        @Override
        public String[] getErrorMessages() {
            return errors.toArray(String[]::new);
        }

        @Override
        public DebugException getException() {
            return null;
        }
    }

    @Override
    public void evaluateExpression(String expression, IDebugElement context, IWatchExpressionListener listener) {
        var chosen = context instanceof OrdersFrame
                ? context
                : ((GameTarget) context.getDebugTarget()).thread().getTopStackFrame();
        if (chosen instanceof OrdersFrame frame && frame.isSuspended()) {
            Job.createSystem("Evaluating", (ICoreRunnable)
                            monitor -> listener.watchEvaluationFinished(evaluate(expression, frame)))
                    .schedule();
        } else {
            listener.watchEvaluationFinished(null);
        }
    }

    private static Result evaluate(String expression, OrdersFrame frame) {
        try {
            return new Result(
                    expression, OrdersVariable.result(frame, expression).getValue(), List.of());
        } catch (ExpressionException e) {
            return new Result(expression, null, List.of(e.getMessage()));
        }
    }
}
