package org.sandtable.ui.help;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.TextLayout;

/** Sets a table as lines with tabs. Styled text wraps only whole lines, so the cells are wrapped here. */
final class Columns implements AutoCloseable {
    private static final int GAP = 16;

    private final TextLayout ruler;
    private final int[] widths;

    /** @param rows of cells */
    Columns(List<List<List<Span>>> rows, Font font, int room) {
        ruler = new TextLayout(font.getDevice());
        ruler.setFont(font);
        int count = rows.get(0).size();
        int[] unwrapped = new int[count];
        int[] longestWord = new int[count];
        for (List<List<Span>> row : rows) {
            for (int column = 0; column < count; column++) {
                measure(row.get(column), -1);
                unwrapped[column] = Math.max(unwrapped[column], ruler.getBounds().width + 1);
                longestWord[column] = Math.max(longestWord[column], longestWord() + 1);
            }
        }
        widths = share(room - GAP * count, longestWord, unwrapped);
    }

    /** Each column gets its least, if there is room for that, and the rest in proportion to what more it could use. */
    static int[] share(int room, int[] least, int[] most) {
        int needed = Arrays.stream(least).sum();
        int wanted = Arrays.stream(most).sum();
        if (wanted <= room) {
            return most;
        }
        if (needed >= room) {
            return Arrays.stream(least)
                    .map(width -> Math.max(1, width * room / needed))
                    .toArray();
        }
        return IntStream.range(0, least.length)
                .map(column -> least[column] + (most[column] - least[column]) * (room - needed) / (wanted - needed))
                .toArray();
    }

    List<Integer> tabs() {
        return IntStream.range(0, widths.length)
                .mapToObj(column -> GAP / 2
                        + GAP * column
                        + Arrays.stream(widths, 0, column).sum())
                .toList();
    }

    /** As many lines as the row's tallest cell takes. */
    List<List<Span>> linesOf(List<List<Span>> row) {
        List<int[]> breaks = new ArrayList<>();
        for (int column = 0; column < widths.length; column++) {
            measure(row.get(column), widths[column]);
            breaks.add(ruler.getLineOffsets());
        }
        int height =
                breaks.stream().mapToInt(offsets -> offsets.length - 1).max().orElse(0);
        List<List<Span>> lines = new ArrayList<>();
        for (int index = 0; index < height; index++) {
            List<Span> line = new ArrayList<>();
            for (int column = 0; column < widths.length; column++) {
                int[] offsets = breaks.get(column);
                line.add(Span.plain("\t"));
                if (index + 1 < offsets.length) {
                    line.addAll(Span.slice(row.get(column), offsets[index], offsets[index + 1]));
                }
            }
            lines.add(line);
        }
        return lines;
    }

    private void measure(List<Span> cell, int width) {
        // The same text again would keep its old styles.
        ruler.setText("");
        ruler.setText(Span.textOf(cell));
        ruler.setWidth(width);
        for (StyleRange range : Span.rangesOf(cell)) {
            ruler.setStyle(range, range.start, range.start + range.length - 1);
        }
    }

    private int longestWord() {
        int longest = 0;
        int start = 0;
        for (String word : ruler.getText().split(" ")) {
            longest = Math.max(longest, ruler.getBounds(start, start + word.length() - 1).width);
            start += word.length() + 1;
        }
        return longest;
    }

    @Override
    public void close() {
        ruler.dispose();
    }
}
