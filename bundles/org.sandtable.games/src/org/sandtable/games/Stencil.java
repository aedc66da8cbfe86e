package org.sandtable.games;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A shape of one colour: a glyph or a sprite. A row has {@code #} for ink and {@code .} for none. */
public record Stencil(List<String> rows) {
    /** Reads a sheet on which stencils stand side by side, in bands. Any line that is not a row of them is a remark. */
    public static List<Stencil> readSheet(String resource, int height) {
        List<String[]> lines = Resources.text(resource)
                .lines()
                .filter(line -> line.matches("[.#][.# ]*"))
                .map(line -> line.split(" "))
                .toList();
        var stencils = new ArrayList<Stencil>();
        for (int top = 0; top < lines.size(); top += height) {
            List<String[]> band = lines.subList(top, top + height);
            IntStream.range(0, band.get(0).length)
                    .mapToObj(i -> band.stream().map(line -> line[i]).toList())
                    .forEach(rows -> stencils.add(new Stencil(rows)));
        }
        return List.copyOf(stencils);
    }

    public boolean hasInk(int x, int y) {
        return rows.get(y).charAt(x) == '#';
    }

    /** A byte for each row of the left eight columns, with the first column highest; then the same for any others. */
    public byte[] pattern() {
        int width = rows.get(0).length();
        byte[] pattern = new byte[(width + Byte.SIZE - 1) / Byte.SIZE * rows.size()];
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < width; x++) {
                if (hasInk(x, y)) {
                    pattern[x / Byte.SIZE * rows.size() + y] |= 0x80 >> x % Byte.SIZE;
                }
            }
        }
        return pattern;
    }
}
