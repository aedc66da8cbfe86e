package org.sandtable.ui.editors.board;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.util.Geometry;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.StrategoSlots;
import org.sandtable.ui.editors.widgets.Pen;

/** Paints Stratego's board and pieces in the scenario's own art. Plain colours stand in for art that is amiss. */
public final class StrategoBoard {
    private static final Color FIELD = new Color(70, 160, 80);
    private static final Color LAKE = new Color(90, 160, 230);
    private static final Color BLUE = new Color(60, 70, 200);
    private static final Color RED = new Color(190, 60, 55);

    /** @param rank empty for a piece that lies face down */
    public record Piece(Side side, Optional<Rank> rank) {
        public static Piece faceUp(Side side, Rank rank) {
            return new Piece(side, Optional.of(rank));
        }

        public static Piece faceDown(Side side) {
            return new Piece(side, Optional.empty());
        }

        private int slot() {
            return rank.map(known -> StrategoSlots.face(side, known)).orElse(StrategoSlots.back(side));
        }
    }

    private final Sprites sprites;
    private final Map<Square, Optional<Bitmap>> ground = new HashMap<>();
    private final Map<Piece, Optional<Bitmap>> faces = new HashMap<>();
    private StrategoScenario scenario;

    public StrategoBoard(Control owner) {
        sprites = new Sprites(owner);
    }

    /** Call before any layer paints. */
    public void show(StrategoScenario shown) {
        scenario = shown;
        sprites.useColoursOf(shown);
        ground.clear();
        faces.clear();
    }

    /** The field and its lakes. */
    public Layer ground() {
        return (gc, grid) -> {
            for (Square square : grid.toPaint(gc)) {
                ground.computeIfAbsent(square, this::composeGround)
                        .ifPresentOrElse(
                                art -> sprites.draw(gc, art, grid.bounds(square)),
                                () -> grid.tint(gc, square, scenario.isLake(square) ? LAKE : FIELD, 255));
            }
        };
    }

    public Layer pieces(Supplier<Map<Square, Piece>> pieces) {
        return (gc, grid) -> pieces.get().forEach((square, piece) -> draw(gc, piece, grid.bounds(square)));
    }

    public void draw(GC gc, Piece piece, Rectangle area) {
        faces.computeIfAbsent(piece, key -> scenario.unitIcon(key.slot()).filter(this::isIcon))
                .ifPresentOrElse(art -> sprites.draw(gc, art, area), () -> drawPlain(gc, piece, area));
    }

    private static void drawPlain(GC gc, Piece piece, Rectangle area) {
        gc.setBackground(piece.side() == Side.BLUE ? BLUE : RED);
        gc.fillRectangle(area.x + 1, area.y + 1, area.width - 2, area.height - 2);
        gc.setForeground(Pen.WHITE);
        Pen.centred(gc, piece.rank().map(Ranks::symbol).orElse(""), Geometry.centerPoint(area));
    }

    private Optional<Bitmap> composeGround(Square square) {
        int size = scenario.iconSize();
        var quarters = new Bitmap[2][2];
        for (int x = 0; x < 2; x++) {
            for (int y = 0; y < 2; y++) {
                Optional<Bitmap> art = scenario.terrainIcon(scenario.groundSlot(square, 2 * x - 1, 2 * y - 1));
                if (art.filter(this::isIcon).isEmpty()) {
                    return Optional.empty();
                }
                quarters[x][y] = art.get();
            }
        }
        return Optional.of(Bitmap.of(size, size, (x, y) -> quarters[2 * x / size][2 * y / size].pixel(x, y)));
    }

    private boolean isIcon(Bitmap art) {
        return art.isSound() && art.width() == scenario.iconSize() && art.height() == scenario.iconSize();
    }
}
