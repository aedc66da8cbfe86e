package org.sandtable.compiler.m6809;

import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sandtable.compiler.assembly.Layout;
import org.sandtable.compiler.ir.Callable;
import org.sandtable.compiler.ir.CalleesFirst;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.ir.Routine;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.ObjectCode;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.link.Segment;

/** The compiler's back end and assembler for the CoCo 3's processor. */
public final class M6809 {
    /** No address lies in it. */
    private static final int NO_PAGE = -1;

    /** @param labels the values of the source's labels and equates */
    public record Assembly(Segment segment, Map<String, Integer> labels) {}

    private M6809() {}

    /**
     * @param memory all that the program may use, its direct page and its stack included
     * @throws LinkException if an {@code asm fun} is faulty; whether the program fits is known when it is linked
     */
    public static ObjectCode compile(Program program, List<Region> memory) throws LinkException {
        return compile(program, memory, new Memo());
    }

    public static ObjectCode compile(Program program, List<Region> memory, Memo memo) throws LinkException {
        List<Piece> own =
                CalleesFirst.map(program, LinkException.class, (callable, callees) -> compile(callable, callees, memo));
        var pieces = new ArrayList<>(Helper.neededBy(own));
        pieces.addAll(own);
        return new Linker(program, pieces, memory);
    }

    private static Piece compile(Callable callable, Map<String, Piece> callees, Memo memo) throws LinkException {
        Map<String, Linkage> linkages = Map.copyOf(Maps.transformValues(callees, Piece::linkage));
        return callable instanceof Function function
                ? memo.get(Piece.class, function, linkages, () -> FunctionCompiler.compile(function, linkages))
                : RoutineCompiler.compile((Routine) callable, linkages);
    }

    /**
     * Assembles a text that stands alone, such as a loader. It assumes nothing of DP, so only {@code <} gives direct
     * addressing.
     *
     * @param file what to call the text in an error
     * @param symbols names that the text may use without defining them
     */
    public static Assembly assemble(Path file, String source, int origin, Map<String, Integer> symbols)
            throws LinkException {
        var known = new HashMap<>(symbols);
        known.put(Operand.DIRECT_PAGE, NO_PAGE);
        var layout = new Layout(Assembler.read(source, new Position(file, 1, 1), Map.of()), origin, known);
        return new Assembly(layout.segment(), layout.labels());
    }
}
