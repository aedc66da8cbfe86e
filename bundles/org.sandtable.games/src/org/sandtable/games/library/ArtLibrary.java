package org.sandtable.games.library;

import java.io.StringReader;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.xtext.parser.IParser;
import org.sandtable.games.Resources;
import org.sandtable.model.Document;
import org.sandtable.model.Game;
import org.sandtable.model.Icon;
import org.sandtable.model.Side;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.ScenarioLanguage;
import org.sandtable.scenario.art.Patch;
import org.sandtable.scenario.art.Transform;

/** The shelves of the library: its own art, and that of the shipped scenarios. */
public final class ArtLibrary {
    private static final String OWN = "library/library.game";
    private static final String INVASION = "scenarios/invasion-north/invasion-north.game";
    private static final String MOSCOW = "scenarios/attack-on-moscow/attack-on-moscow.game";
    private static final String STRATEGO = "scenarios/stratego/stratego.game";

    /** Of library.game's palette. */
    private static final int BLUE_GROUND = 0x9;

    private static final int RED_GROUND = 0xC;

    /** Pieces of one kind that go together. */
    public record Shelf(String title, List<Piece> pieces) {}

    private ArtLibrary() {}

    /** The shelves whose icons are of a scenario's size. */
    public static List<Shelf> shelvesFor(Scenario scenario) {
        if (scenario instanceof StrategoScenario) {
            return List.of(shelf("Pieces", STRATEGO, "units"), shelf("Field, lakes and plants", STRATEGO, "terrain"));
        }
        return List.of(
                forBothSides(shelf("Military symbols", OWN, "symbols"), UnaryOperator.identity()),
                forBothSides(
                        shelf("Napoleonic counters", OWN, "napoleonic-counters"),
                        counter -> Transform.FLIP_LEFT_RIGHT.apply(counter, Patch.faceOf(counter))),
                shelf("Modern counters", INVASION, "units"),
                shelf("Corps and armies", MOSCOW, "units"),
                shelf("Roads", OWN, "roads"),
                shelf("Rivers and bridges", OWN, "rivers"),
                shelf("Napoleonic country", OWN, "napoleonic-terrain"),
                shelf("Green country", INVASION, "terrain"),
                shelf("Autumn steppe", MOSCOW, "terrain"));
    }

    private static Shelf shelf(String title, String gameFile, String icons) {
        String folder = gameFile.substring(0, gameFile.lastIndexOf('/') + 1);
        Scenario source = Scenario.of((Game) parse(gameFile), List.of(parse(folder + icons + ".icons")));
        return new Shelf(
                title,
                source.artworks(Icon.class).map(icon -> new Piece(icon, source)).toList());
    }

    private static Document parse(String file) {
        return (Document) ScenarioLanguage.service(IParser.class)
                .parse(new StringReader(Resources.text(file)))
                .getRootASTElement();
    }

    private static Shelf forBothSides(Shelf blue, UnaryOperator<Bitmap> turn) {
        return new Shelf(
                blue.title(),
                Stream.of(Side.BLUE, Side.RED)
                        .flatMap(side -> blue.pieces().stream().map(piece -> forSide(side, piece, turn)))
                        .toList());
    }

    private static Piece forSide(Side side, Piece blue, UnaryOperator<Bitmap> turn) {
        String name = side + "_" + blue.name();
        var pixels = new Bitmap(blue.icon());
        Icon icon = side == Side.BLUE
                ? blue.home().newIcon(name, pixels)
                : blue.home()
                        .opposite(blue.source())
                        .orElseThrow()
                        .newIcon(name, turn.apply(pixels).recolour(ink -> ink == BLUE_GROUND ? RED_GROUND : ink));
        return new Piece(icon, blue.source());
    }
}
