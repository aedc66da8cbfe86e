package org.sandtable.ui.help;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.TextStyle;

/** Text in one style. The style's data is a link's address, or the image that the text stands for. */
record Span(String text, TextStyle style) {
    static Span plain(String text) {
        return new Span(text, new TextStyle());
    }

    static String textOf(List<Span> spans) {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }

    static List<StyleRange> rangesOf(List<Span> spans) {
        List<StyleRange> ranges = new ArrayList<>();
        int offset = 0;
        for (Span span : spans) {
            var range = new StyleRange(span.style);
            range.start = offset;
            range.length = span.text.length();
            offset += range.length;
            if (range.length > 0) {
                ranges.add(range);
            }
        }
        return ranges;
    }

    /** The characters from one offset to just before another. */
    static List<Span> slice(List<Span> spans, int from, int to) {
        String text = textOf(spans);
        return rangesOf(spans).stream()
                .filter(range -> range.start < to && range.start + range.length > from)
                .map(range -> new Span(
                        text.substring(Math.max(from, range.start), Math.min(to, range.start + range.length)), range))
                .toList();
    }
}
