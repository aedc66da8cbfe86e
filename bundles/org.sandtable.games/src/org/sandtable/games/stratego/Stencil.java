package org.sandtable.games.stratego;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.sandtable.games.Resources;

/** A square shape of one colour: a glyph or a sprite. A row has {@code #} for ink and {@code .} for none. */
record Stencil(List<String> rows) {
    /** Reads a sheet on which stencils stand side by side, in bands. Any line that is not a row of them is a remark. */
    static List<Stencil> readSheet(String resource, int size) {
        List<String[]> lines = Resources.text("stratego/" + resource)
                .lines()
                .filter(line -> line.matches("[.#][.# ]*"))
                .map(line -> line.split(" "))
                .toList();
        var stencils = new ArrayList<Stencil>();
        for (int top = 0; top < lines.size(); top += size) {
            List<String[]> band = lines.subList(top, top + size);
            IntStream.range(0, band.get(0).length)
                    .mapToObj(i -> band.stream().map(line -> line[i]).toList())
                    .forEach(rows -> stencils.add(new Stencil(rows)));
        }
        return List.copyOf(stencils);
    }

    boolean hasInk(int x, int y) {
        return rows.get(y).charAt(x) == '#';
    }

    /** As the video chip wants it: a byte for each row of the left eight columns, then the same for any others. */
    byte[] pattern() {
        int size = rows.size();
        byte[] pattern = new byte[size * size / Byte.SIZE];
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                if (hasInk(x, y)) {
                    pattern[x / Byte.SIZE * size + y] |= 0x80 >> x % Byte.SIZE;
                }
            }
        }
        return pattern;
    }
}
