package org.sandtable.compiler.jvm;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.link.DataLinker;
import org.sandtable.compiler.link.Frames;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.MemoryMap;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.run.Memory;

/** A program compiled for the JVM, still without a scenario. It can be linked again and again, on any thread. */
public final class Jvm {
    private static final String MACHINE = "64K that Orders can address";

    /** Nothing lies at 0, and the end of the last array is still a 16-bit address. */
    private static final List<Region> MEMORY = List.of(new Region(2, Memory.SIZE - 2));

    private final Program program;
    private final ProgramClass code;

    private Jvm(Program program, Set<Mark.Kind> kinds) throws LinkException {
        this.program = program;
        code = new ProgramClass(program, placeGlobals(new MemoryMap(MEMORY)).addresses(), kinds);
    }

    /** Events are the only marks that a listener can then ask for. */
    public static Jvm compile(Program program) throws LinkException {
        return compile(program, Set.of());
    }

    /** @param kinds the marks beside events that get code, so that a listener can ask for them */
    public static Jvm compile(Program program, Set<Mark.Kind> kinds) throws LinkException {
        var heard = EnumSet.of(Mark.Kind.EVENT);
        heard.addAll(kinds);
        return new Jvm(program, heard);
    }

    public JvmImage link(Givens givens) throws LinkException {
        var map = new MemoryMap(MEMORY);
        DataLinker data = placeGlobals(map);
        data.write(givens);
        map.checkFits(MACHINE);
        return new JvmImage(code, data.segments(List.of()), data.addresses(), map);
    }

    /** Gives the same addresses every time. */
    private DataLinker placeGlobals(MemoryMap map) {
        var data = new DataLinker(map);
        Frames.placeGlobals(program, map, data);
        data.place(program.globals());
        return data;
    }
}
