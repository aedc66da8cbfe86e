package org.sandtable.ui.debug.model;

import java.util.stream.Stream;
import org.eclipse.debug.core.DebugException;
import org.sandtable.debug.values.StackFrame.ModuleVariables;

/** Unfolds to the variables of one module. */
final class ModuleRow extends Row {
    private final ModuleVariables module;

    ModuleRow(OrdersFrame frame, ModuleVariables module) {
        super(frame, "module " + module.module());
        this.module = module;
    }

    @Override
    public String getName() {
        return module.module();
    }

    @Override
    public String getReferenceTypeName() {
        return "module";
    }

    @Override
    protected String text() {
        return "";
    }

    @Override
    protected boolean hasParts() {
        return true;
    }

    @Override
    protected Stream<OrdersVariable> parts() {
        return module.variables().stream().map(variable -> OrdersVariable.global(frame, module.module(), variable));
    }

    @Override
    public boolean hasValueChanged() {
        return false;
    }

    @Override
    public boolean supportsValueModification() {
        return false;
    }

    @Override
    public void setValue(String expression) throws DebugException {
        notSupported("A module has no value", null);
    }
}
