package org.sandtable.compiler.jvm;

import java.util.List;
import java.util.Map;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.link.MemoryMap;
import org.sandtable.compiler.link.Segment;
import org.sandtable.compiler.run.DivisionByZero;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Memory;

/** A program linked for the JVM. It never changes, so any number of threads can start copies of it. */
public final class JvmImage {
    /** Turns of loops. Either machine would need minutes for as many. */
    public static final int DEFAULT_BUDGET = 50_000_000;

    private final ProgramClass code;
    private final List<Segment> segments;
    private final Map<Global, Integer> addresses;
    private final MemoryMap map;

    JvmImage(ProgramClass code, List<Segment> segments, Map<Global, Integer> addresses, MemoryMap map) {
        this.code = code;
        this.segments = segments;
        this.addresses = addresses;
        this.map = map;
    }

    public Execution start() {
        return start(DivisionByZero.FAULT, DEFAULT_BUDGET);
    }

    /** @param budget how many turns of loops one call may make before it is taken never to end */
    public Execution start(DivisionByZero division, int budget) {
        byte[] memory = new byte[Memory.SIZE];
        segments.forEach(part -> System.arraycopy(part.bytes(), 0, memory, part.address(), part.bytes().length));
        return code.instantiate(new JvmExecution.Start(code, memory, addresses, map, division, budget));
    }
}
