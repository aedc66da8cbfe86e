package org.sandtable.compiler.m6809;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sandtable.compiler.codegen.Loops;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Callable;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Address;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.link.DataLinker;
import org.sandtable.compiler.link.Frames;

/**
 * Arranges the memory that one-byte addresses reach: the most used variables, and then the frames, innermost first.
 * Frames that do not fit simply run on past the end of the page, where their addresses take two bytes.
 */
final class DirectPage {
    static final int PAGE = 0x100;

    /** What variables may take however big the frames are. */
    private static final int VARIABLES_SHARE = 48;

    private final Map<Global, Integer> variables = new LinkedHashMap<>();
    private final Map<String, Integer> frameOffsets = new HashMap<>();
    private final int size;

    /** The page starts with {@link Helper#COUNT}. */
    DirectPage(Program program, Map<String, Piece> pieces) {
        var frames = new Frames(
                program, callable -> pieces.get(callable.name()).frame().size());
        int limit = Math.max(VARIABLES_SHARE, PAGE - frames.size());
        int used = Width.WORD.size();
        for (Global global : byUsesPerByte(program)) {
            int offset = used + used % global.type().alignment();
            if (offset + global.type().size() <= limit) {
                variables.put(global, offset);
                used = offset + global.type().size();
            }
        }
        for (Callable callable : program.callables()) {
            frameOffsets.put(callable.name(), used + frames.offsetOf(callable));
        }
        size = used + frames.size();
    }

    int size() {
        return size;
    }

    Map<Global, Integer> variables() {
        return variables;
    }

    int frameOffset(Piece piece) {
        return frameOffsets.getOrDefault(piece.name(), 0);
    }

    /** The variables that start as zero, and that code reads or writes at a fixed address. */
    private static List<Global> byUsesPerByte(Program program) {
        var uses = new LinkedHashMap<Global, Double>();
        for (Function function : program.functions()) {
            var loops = new Loops(function);
            for (Block block : function.blocks()) {
                accessed(block)
                        .filter(global -> global.storage() == Global.Storage.VARIABLE)
                        .forEach(global -> uses.merge(
                                global,
                                (double) loops.weight(block) / global.type().size(),
                                Double::sum));
            }
        }
        return uses.keySet().stream()
                .filter(global -> !DataLinker.needsLoading(global))
                .sorted(Comparator.comparing(uses::get).reversed())
                .toList();
    }

    private static Stream<Global> accessed(Block block) {
        var addresses = new ArrayList<Expr>();
        var trees = new ArrayList<>(block.exit().operands());
        for (Instruction instruction : block.instructions()) {
            trees.addAll(instruction instanceof Mark ? List.of() : instruction.operands());
            if (instruction instanceof Instruction.Store store) {
                addresses.add(store.address());
            }
        }
        trees.forEach(tree -> tree.forEachNode(node -> {
            if (node instanceof Load load) {
                addresses.add(load.address());
            }
        }));
        return addresses.stream().filter(Address.class::isInstance).map(address -> ((Address) address).global());
    }
}
