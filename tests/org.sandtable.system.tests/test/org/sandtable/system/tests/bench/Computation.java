package org.sandtable.system.tests.bench;

import org.sandtable.compiler.CompileException;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.run.Globals;
import org.sandtable.debug.MachineExecution;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Processor;
import org.sandtable.machine.ti.Ti99;

/** A program that never waits, as the games mostly do. It takes a computer over and leaves its screen as it is. */
final class Computation {
    private static final String ENTRY_POINT = "busy.run";

    private final Processor processor;
    private final int counter;

    Computation(Computer computer) throws CompileException, LinkException {
        Image image = (computer instanceof Ti99 ? Cpu.TI : Cpu.COCO).link(ENTRY_POINT);
        Globals globals = new MachineExecution(computer, image).globals();
        counter = globals.addressOf(globals.find("busy.finished").orElseThrow());
        processor = computer.processor();
        processor.setRegister("PC", image.entries().get(ENTRY_POINT).start());
    }

    /** The address of the word in which it counts its work. */
    int counter() {
        return counter;
    }

    int count() {
        return processor.peek(counter) << Byte.SIZE | processor.peek(counter + 1);
    }
}
