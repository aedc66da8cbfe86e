package org.sandtable.system.tests.backends;

import java.util.List;
import org.sandtable.compiler.ir.Callable;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.ObjectCode;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.m6809.M6809;
import org.sandtable.compiler.tms9900.Tms9900;
import org.sandtable.machine.Computer;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.machine.ti.Ti99;

/** A back end, with the computer that runs its code. */
enum Target {
    TI,
    COCO;

    Image link(Program program) throws LinkException {
        ObjectCode code = this == TI
                ? Tms9900.compile(program, List.of(new Region(0x2000, 0x4000), new Region(0xA000, 0xFE00)))
                : M6809.compile(program, List.of(new Region(0x2000, 0xFE00)));
        return code.link(new Givens());
    }

    /** The first is the entry point. */
    Loaded load(Callable... callables) throws LinkException {
        return load(new Program(List.of(callables[0].name()), List.of(callables)));
    }

    Loaded load(Program program) throws LinkException {
        Computer machine = this == TI ? Ti99.bare() : Coco3.bare();
        return new Loaded(machine, link(program));
    }
}
