package org.sandtable.games.packing;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.TreeSet;
import org.sandtable.compiler.link.MemoryMap;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.link.Segment;

/** Packs bytes for the loaders. The same bytes always give the same result, and recent ones are not packed again. */
public final class Packer {
    /** A distance's high byte, plus one, must fit a byte. */
    private static final int LONGEST_INPUT = 0xFF00;

    private static final int KEPT = 64;
    private static final LoadingCache<ByteBuffer, byte[]> RECENT = CacheBuilder.newBuilder()
            .maximumSize(KEPT)
            .build(CacheLoader.from(input -> Encoding.of(input.array(), Parse.of(input.array()))));

    private Packer() {}

    /** The segment's address, and then its bytes packed. */
    public static byte[] pack(Segment segment) {
        byte[] input = segment.bytes();
        if (input.length == 0 || input.length > LONGEST_INPUT) {
            throw new IllegalArgumentException(input.length + " bytes cannot be packed");
        }
        byte[] packed = RECENT.getUnchecked(ByteBuffer.wrap(input.clone()));
        return ByteBuffer.allocate(Short.BYTES + packed.length)
                .putShort((short) segment.address())
                .put(packed)
                .array();
    }

    /** Cuts one of a program's segments where its code begins and ends, since a scenario changes only the rest. */
    public static List<Segment> codeApart(Segment segment, MemoryMap map) {
        Region whole = segment.region();
        var code = new TreeSet<Integer>();
        for (MemoryMap.Item item : map.items()) {
            if (item.use() == MemoryMap.Use.CODE && whole.contains(item.address())) {
                code.addAll(List.of(item.address(), item.address() + item.size()));
            }
        }
        return code.isEmpty() ? List.of(segment) : segment.cutAt(code.first(), code.last());
    }
}
