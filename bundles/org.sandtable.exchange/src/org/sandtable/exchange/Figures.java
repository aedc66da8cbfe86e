package org.sandtable.exchange;

import java.util.Base64;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;

/** The pictures of a briefing. Each is held in the page itself. */
final class Figures {
    /** Viewers smooth a picture as they enlarge it for print, and with more pixels there is less to blur. */
    private static final int SCALE = 4;

    /** The side of a square in a grid's own units. */
    private static final int SQUARE = 20;

    private final Scenario scenario;
    private final Pictures pictures;

    Figures(Scenario scenario) {
        this.scenario = scenario;
        this.pictures = new Pictures(scenario);
    }

    Html picture(String styleClass, Bitmap art, String description) {
        return Html.of("<img class=\"%s\" alt=\"%s\" src=\"%s\">", styleClass, description, address(pictures.of(art)));
    }

    Html icon(Bitmap art, String description) {
        return picture("icon", art, description);
    }

    /** The map with its grid, and a ring round each of these squares in the colour of its side. */
    Html map(Map<Square, Side> ringed) {
        Html ground = Html.of(
                "<image width=\"%s\" height=\"%s\" href=\"%s\"/>",
                scenario.columns() * SQUARE, scenario.rows() * SQUARE, address(pictures.map()));
        Stream<Html> rings = scenario.squares().stream()
                .filter(ringed::containsKey)
                .map(square -> Html.of(
                        "<g class=\"ring %s\" transform=\"translate(%s %s)\"><circle r=\"12\"/><circle r=\"12\"/></g>",
                        ringed.get(square).getLiteral(), middle(square.column()), middle(square.row())));
        return grid("The map", ground, Html.join(rings));
    }

    /** An empty grid of the map's size, with these squares shaded. */
    Html worksheet(Predicate<Square> shaded) {
        Stream<Html> shades = scenario.squares().stream()
                .filter(shaded)
                .map(square -> Html.of(
                        "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%3$s\"/>",
                        (square.column() - 1) * SQUARE, (square.row() - 1) * SQUARE, SQUARE));
        return grid("A blank grid", Html.join(shades), Html.join());
    }

    private Html grid(String description, Html under, Html over) {
        int width = scenario.columns() * SQUARE;
        int height = scenario.rows() * SQUARE;
        String lines = Stream.concat(
                        IntStream.rangeClosed(0, scenario.columns()).mapToObj(x -> "M" + x * SQUARE + " 0V" + height),
                        IntStream.rangeClosed(0, scenario.rows()).mapToObj(y -> "M0 " + y * SQUARE + "H" + width))
                .collect(Collectors.joining());
        Stream<Html> numbers = Stream.concat(
                IntStream.rangeClosed(1, scenario.columns()).mapToObj(x -> number(x, middle(x), -SQUARE / 3)),
                IntStream.rangeClosed(1, scenario.rows()).mapToObj(y -> number(y, -SQUARE / 3, middle(y))));
        return Html.of(
                "<svg role=\"img\" aria-label=\"%s\" viewBox=\"-14 -14 %s %s\">\n%s\n<path d=\"%s\"/>\n%s\n%s\n</svg>",
                description, width + SQUARE, height + SQUARE, under, lines, Html.join(numbers), over);
    }

    private static Html number(int number, int x, int y) {
        return Html.of("<text x=\"%s\" y=\"%s\">%s</text>", x, y, number);
    }

    private static int middle(int columnOrRow) {
        return columnOrRow * SQUARE - SQUARE / 2;
    }

    private static String address(Pixels picture) {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(Png.write(picture, SCALE));
    }
}
