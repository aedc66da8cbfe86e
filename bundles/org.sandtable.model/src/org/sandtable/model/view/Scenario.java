package org.sandtable.model.view;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.model.Artwork;
import org.sandtable.model.Document;
import org.sandtable.model.Game;
import org.sandtable.model.Icon;
import org.sandtable.model.IconSheet;
import org.sandtable.model.Square;
import org.sandtable.model.Stratego;
import org.sandtable.model.Terrain;
import org.sandtable.model.UnitIcon;
import org.sandtable.model.Wargame;

/** What the two games have in common. Texts are whole, as their author wrote them. */
public abstract sealed class Scenario permits StrategoScenario, WargameScenario {
    private final Game game;
    private final List<Document> documents;

    Scenario(Game game, List<Document> documents) {
        this.game = game;
        this.documents = List.copyOf(documents);
    }

    public static Scenario of(Game game, List<Document> documents) {
        return game instanceof Stratego stratego
                ? new StrategoScenario(stratego, documents)
                : new WargameScenario((Wargame) game, documents);
    }

    public Game game() {
        return game;
    }

    public String title() {
        return game.getTitle();
    }

    /** Paragraphs with a line feed between them; empty if there is no briefing. */
    public String briefing() {
        return game.getBriefing();
    }

    /** Empty if the scenario leaves the choice to the game. */
    public Optional<String> opponent() {
        return Optional.ofNullable(game.getOpponent());
    }

    public Optional<Bitmap> splash() {
        return Optional.ofNullable(game.getSplash()).map(Bitmap::new);
    }

    public abstract int columns();

    public abstract int rows();

    public boolean contains(Square square) {
        return square.column() >= 1 && square.column() <= columns() && square.row() >= 1 && square.row() <= rows();
    }

    /** Every square, row by row. */
    public List<Square> squares() {
        return new Square(1, 1).through(new Square(columns(), rows())).toList();
    }

    /** The width and height of an icon, in pixels. */
    public abstract int iconSize();

    public abstract int unitSlots();

    public abstract int terrainSlots();

    /** How a pixel of a {@link Bitmap} looks, as 0xRRGGBB. */
    public abstract int rgb(int pixel);

    public Optional<Bitmap> unitIcon(int slot) {
        return icon(UnitIcon.class, slot).map(Bitmap::new);
    }

    public Optional<Bitmap> terrainIcon(int slot) {
        return terrain(slot).map(Bitmap::new);
    }

    public Optional<Terrain> terrain(int slot) {
        return icon(Terrain.class, slot);
    }

    private <T extends Icon> Optional<T> icon(Class<T> kind, int slot) {
        return artworks(kind).filter(icon -> icon.getSlot() == slot).findFirst();
    }

    /** The art of one kind, from all the icon files. */
    public <T extends Artwork> Stream<T> artworks(Class<T> kind) {
        return documents(IconSheet.class)
                .flatMap(sheet -> sheet.getArtworks().stream())
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    /** The documents of one kind, in the order of their file names. */
    public <T extends Document> Stream<T> documents(Class<T> kind) {
        return documents.stream().filter(kind::isInstance).map(kind::cast);
    }
}
