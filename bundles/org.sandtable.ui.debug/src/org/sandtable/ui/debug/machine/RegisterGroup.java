package org.sandtable.ui.debug.machine;

import java.util.List;
import org.eclipse.debug.core.model.IRegister;
import org.eclipse.debug.core.model.IRegisterGroup;
import org.sandtable.debug.machine.Cpu;
import org.sandtable.debug.machine.Register;
import org.sandtable.ui.debug.model.GameElement;
import org.sandtable.ui.debug.model.OrdersFrame;

/** Some of the CPU's registers, in the Registers view. They are the same whichever call is selected. */
public final class RegisterGroup extends GameElement implements IRegisterGroup {
    private final Register.Group group;
    private final IRegister[] rows;

    private RegisterGroup(OrdersFrame frame, Register.Group group) {
        super(frame.getDebugTarget());
        this.group = group;
        rows = group.registers().stream()
                .map(register -> new RegisterRow(frame, this, register))
                .toArray(IRegister[]::new);
    }

    public static List<IRegisterGroup> allOf(OrdersFrame frame) {
        return Cpu.of(frame.game().session().build()).registers().stream()
                .<IRegisterGroup>map(group -> new RegisterGroup(frame, group))
                .toList();
    }

    @Override
    public String getName() {
        return group.name();
    }

    @Override
    public IRegister[] getRegisters() {
        return rows.clone();
    }

    @Override
    public boolean hasRegisters() {
        return true;
    }
}
