package org.sandtable.scenario.art;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.model.view.Bitmap;

/**
 * Pixels as clipboard text: rows as an icons file has them, so that they also paste into and out of the text. A comment
 * gives their colours, for a scenario that has others.
 */
public final class Clipping {
    private static final Pattern ROW = Pattern.compile("\"(\\p{XDigit}++)\"");
    private static final Pattern COLOURS = Pattern.compile("// colours((?: \\p{XDigit}{6}){16})");

    private Clipping() {}

    public static String write(Bitmap art, Colours colours) {
        return art.rows().stream().map(row -> "    \"" + row + "\"\n").collect(Collectors.joining())
                + colours.rgbs().stream()
                        .map("%06X"::formatted)
                        .collect(Collectors.joining(" ", "    // colours ", "\n"));
    }

    /** Empty unless the text has rows, all of one length. */
    public static Optional<Bitmap> read(String text, Colours colours) {
        List<String> rows = ROW.matcher(text).results().map(row -> row.group(1)).toList();
        Matcher note = COLOURS.matcher(text);
        Colours drawnIn = note.find()
                ? new Colours(
                        colours.screen(),
                        Stream.of(note.group(1).strip().split(" "))
                                .map(HexFormat::fromHexDigits)
                                .toList())
                : colours;
        return Optional.of(new Bitmap(rows))
                .filter(art -> !rows.isEmpty() && art.isSound())
                .map(art -> colours.adopt(art, drawnIn));
    }
}
