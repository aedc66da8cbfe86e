package org.sandtable.system.tests.language;

import java.util.EnumSet;
import java.util.List;
import org.sandtable.compiler.CompileException;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.jvm.Jvm;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.m6809.M6809;
import org.sandtable.compiler.optimise.Optimiser;
import org.sandtable.compiler.run.DivisionByZero;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.tms9900.Tms9900;
import org.sandtable.debug.MachineExecution;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.machine.ti.Ti99;

/** The ways to run a program, which must all agree. */
enum BackEnd {
    JVM,
    UNOPTIMISED_JVM,
    TI,
    COCO;

    private static final int LAPS = 400_000;
    private static final double SECONDS = 5;

    Execution start(Sources sources) throws CompileException, LinkException {
        return start(sources, new Givens(), DivisionByZero.FAULT);
    }

    Execution start(Sources sources, Givens givens, DivisionByZero division) throws CompileException, LinkException {
        Program program = this == UNOPTIMISED_JVM ? sources.unoptimised() : sources.optimised();
        return switch (this) {
            case JVM, UNOPTIMISED_JVM ->
                Jvm.compile(program, EnumSet.of(Mark.Kind.STATEMENT, Mark.Kind.CONSIDER, Mark.Kind.BELIEVE))
                        .link(givens)
                        .start(division, LAPS);
            case TI -> {
                var memory = List.of(new Region(0x2000, 0x4000), new Region(0xA000, 0xFE00));
                yield new MachineExecution(
                        Ti99.bare(),
                        Tms9900.compile(reshaped(program, memory), memory).link(givens),
                        division,
                        SECONDS);
            }
            case COCO -> {
                var memory = List.of(new Region(0x2000, 0xFE00));
                yield new MachineExecution(
                        Coco3.bare(),
                        M6809.compile(reshaped(program, memory), memory).link(givens),
                        division,
                        SECONDS);
            }
        };
    }

    private static Program reshaped(Program program, List<Region> memory) {
        return Optimiser.forMachine(program, memory, new Memo());
    }
}
