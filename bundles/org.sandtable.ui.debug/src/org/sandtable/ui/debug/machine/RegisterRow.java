package org.sandtable.ui.debug.machine;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.debug.core.model.IRegister;
import org.eclipse.debug.core.model.IRegisterGroup;
import org.sandtable.debug.machine.Cpu;
import org.sandtable.debug.machine.Register;
import org.sandtable.debug.values.ExpressionException;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.debug.model.OrdersFrame;
import org.sandtable.ui.debug.model.Row;

/** A register, or a flag of one. */
final class RegisterRow extends Row implements IRegister {
    private final RegisterGroup group;
    private final Register register;

    RegisterRow(OrdersFrame frame, RegisterGroup group, Register register) {
        super(frame, "register " + register.whole() + " " + register.name());
        this.group = group;
        this.register = register;
    }

    @Override
    public IRegisterGroup getRegisterGroup() {
        return group;
    }

    @Override
    public String getName() {
        return register.name().equals(register.whole())
                ? register.name()
                : register.name() + " (" + register.meaning() + ")";
    }

    @Override
    public String getReferenceTypeName() {
        return register.meaning();
    }

    @Override
    protected String text() {
        return getDebugTarget()
                .latestStop()
                .map(stop -> register.textAt(stop, Cpu.of(game().session().build())))
                .orElse("");
    }

    @Override
    protected boolean hasParts() {
        return !register.parts().isEmpty();
    }

    @Override
    protected Stream<RegisterRow> parts() {
        return register.parts().stream().map(part -> new RegisterRow(frame, group, part));
    }

    @Override
    public boolean hasValueChanged() {
        Optional<Integer> before = getDebugTarget().earlierStop().map(register::valueAt);
        return before.isPresent()
                && !before.equals(getDebugTarget().latestStop().map(register::valueAt));
    }

    @Override
    public boolean supportsValueModification() {
        return frame.isSuspended() && register.isChangeable();
    }

    @Override
    public void setValue(String value) {
        game().run(session -> session.suspension().ifPresent(stop -> {
            try {
                session.change(register.assignment(stop, value));
            } catch (ExpressionException e) {
                Ui.refuse("Cannot Change " + register.name(), e.getMessage());
            }
        }));
    }
}
