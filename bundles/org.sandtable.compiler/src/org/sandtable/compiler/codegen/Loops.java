package org.sandtable.compiler.codegen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Function;

/** A guess at how often each block runs. A loop is the blocks from the target of a backward jump to the last such. */
public final class Loops {
    private static final int TURNS = 3;
    private static final int DEEPEST = 5;

    private final List<List<Block>> loops = new ArrayList<>();
    private final Map<Integer, Integer> depths = new HashMap<>();

    public Loops(Function function) {
        List<Block> blocks = function.blocks();
        var places = new HashMap<Integer, Integer>();
        var lastByFirst = new TreeMap<Integer, Integer>();
        for (int place = 0; place < blocks.size(); place++) {
            places.put(blocks.get(place).label(), place);
            for (int target : blocks.get(place).exit().targets()) {
                if (places.containsKey(target)) {
                    lastByFirst.put(places.get(target), place);
                }
            }
        }
        lastByFirst.forEach((first, last) -> loops.add(blocks.subList(first, last + 1)));
        loops.forEach(loop -> loop.forEach(block -> depths.merge(block.label(), 1, Integer::sum)));
    }

    /** The blocks of each loop, in the order in which they start. */
    public List<List<Block>> all() {
        return List.copyOf(loops);
    }

    /** 1 outside any loop, and three times more for each loop: modest, since size matters before speed. */
    public int weight(Block block) {
        return (int) Math.pow(TURNS, Math.min(depths.getOrDefault(block.label(), 0), DEEPEST));
    }
}
