package org.sandtable.scenario.map;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.model.Terrain;

/**
 * A terrain that is named for the edges by which it leaves its square, as {@code road_ne} is.
 *
 * @param family the rest of its name, in lower case
 */
public record Piece(Terrain terrain, String family, Set<Edge> edges) {
    private static final Pattern NAME = Pattern.compile("(.+)[_-]([nsew]{1,4})");

    public static Optional<Piece> of(Terrain terrain) {
        Matcher name = NAME.matcher(terrain.getName().toLowerCase(Locale.ROOT));
        if (!name.matches()) {
            return Optional.empty();
        }
        Set<Edge> edges = Edge.lettered(name.group(2));
        return edges.size() == name.group(2).length()
                ? Optional.of(new Piece(terrain, name.group(1), edges))
                : Optional.empty();
    }

    /** The name of the piece that is like a terrain, but leaves by these edges. */
    static String nameLike(Terrain terrain, Set<Edge> edges) {
        return of(terrain).map(Piece::family).orElse(terrain.getName()) + "_" + Edge.initialsOf(edges);
    }

    /** Characters that look like a terrain in a row of text, the best first. */
    public static String symbolsFor(String name) {
        Matcher piece = NAME.matcher(name.toLowerCase(Locale.ROOT));
        return switch (piece.matches() ? Edge.initialsOf(Edge.lettered(piece.group(2))) : "") {
            case "ew" -> "-=";
            case "ns" -> "|!";
            case "ne" -> "L";
            case "nw" -> "J";
            case "se" -> "r";
            case "sw" -> "7";
            case "sew" -> "T";
            case "new" -> "Y";
            case "nse" -> "}";
            case "nsw" -> "{";
            case "nsew" -> "+#";
            default -> "";
        };
    }

    /** What a player calls a terrain whichever way it faces: "road", "shore", "open ground". */
    public static String kindOf(Terrain terrain) {
        String name = of(terrain).map(Piece::family).orElse(terrain.getName());
        String kind = Stream.of(name.split("_"))
                .filter(word -> Edge.named(word).isEmpty())
                .collect(Collectors.joining(" "));
        return kind.isBlank() ? name : kind;
    }
}
