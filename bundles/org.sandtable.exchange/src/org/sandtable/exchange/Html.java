package org.sandtable.exchange;

import com.google.common.html.HtmlEscapers;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Markup. A plain string becomes markup only by being escaped, so a user's text cannot be anything but text. */
record Html(String markup) {
    static Html text(Object value) {
        return value instanceof Html html
                ? html
                : new Html(HtmlEscapers.htmlEscaper().escape(value.toString()));
    }

    /** @param pattern our own markup, with {@code %s} for each value */
    static Html of(String pattern, Object... values) {
        return new Html(pattern.formatted(
                Stream.of(values).map(value -> text(value).markup).toArray()));
    }

    static Html join(Stream<Html> parts) {
        return new Html(parts.map(Html::markup).collect(Collectors.joining("\n")));
    }

    static Html join(Html... parts) {
        return join(Stream.of(parts));
    }

    /** A file of our own, from the folder {@code briefing}. */
    static Html resource(String name) {
        try (InputStream in = Html.class.getResourceAsStream("briefing/" + name)) {
            return new Html(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Html section(String heading, Html... parts) {
        return of("<section>\n<h2>%s</h2>\n%s\n</section>", heading, join(parts));
    }

    /** Starts on a new sheet of paper. */
    static Html page(Html... parts) {
        return of("<div class=\"page\">\n%s\n</div>", join(parts));
    }

    static Html paragraph(String text) {
        return of("<p>%s</p>", text);
    }

    static Html list(List<String> items) {
        return of("<ul>\n%s\n</ul>", join(items.stream().map(item -> of("<li>%s</li>", item))));
    }

    static Html table(String styleClass, List<?> headings, Stream<? extends List<?>> rows) {
        return of(
                "<table class=\"%s\">\n<thead>%s</thead>\n<tbody>\n%s\n</tbody>\n</table>",
                styleClass, row("th", headings), join(rows.map(cells -> row("td", cells))));
    }

    private static Html row(String tag, List<?> cells) {
        return new Html(cells.stream()
                .map(cell -> of("<%s>%s</%1$s>", tag, cell).markup)
                .collect(Collectors.joining("", "<tr>", "</tr>")));
    }
}
