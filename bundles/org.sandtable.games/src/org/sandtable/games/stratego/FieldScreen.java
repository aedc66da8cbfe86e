package org.sandtable.games.stratego;

import static org.sandtable.games.stratego.Canvas.CELL;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.StrategoSlots;

/** The empty battlefield: the board in the middle of its vegetation. The game adds the panel and the window. */
final class FieldScreen {
    private static final int SQUARE = 2 * CELL;

    /** The largest board, and half a square on either side. */
    private static final int WIDTH = 11 * SQUARE;

    private static final int HEIGHT = 10 * SQUARE;

    /** Any seed would do: it only has to be the same for every export. */
    private static final long VEGETATION_SEED = 1815;

    private final StrategoScenario scenario;

    FieldScreen(StrategoScenario scenario) {
        this.scenario = scenario;
    }

    /** The offset in the video chip's tables at which a square starts. */
    int cellOf(Square square) {
        return topOf(square) / CELL * VideoImage.ROW + leftOf(square);
    }

    VideoImage image() {
        var canvas = new Canvas(WIDTH, HEIGHT);
        plantVegetation(canvas);
        for (Square square : scenario.squares()) {
            drawGround(canvas, square);
        }
        var image = new VideoImage(canvas);
        image.addArt(icons(), WIDTH, HEIGHT / CELL);
        return image;
    }

    /** It lines the board, and thins out further away. */
    private void plantVegetation(Canvas canvas) {
        List<Bitmap> plants = IntStream.rangeClosed(StrategoSlots.FIRST_VEGETATION, StrategoSlots.LAST_VEGETATION)
                .mapToObj(scenario::terrainIcon)
                .flatMap(Optional::stream)
                .toList();
        if (plants.isEmpty()) {
            return;
        }
        var random = new Random(VEGETATION_SEED);
        int reach = WIDTH / SQUARE / 2;
        Square last = new Square(scenario.columns(), scenario.rows());
        for (Square square :
                new Square(-reach, -reach).through(last.plus(reach, reach)).toList()) {
            if (square.around().stream().anyMatch(scenario::contains) || random.nextInt(3) > 0) {
                canvas.draw(plants.get(random.nextInt(plants.size())), leftOf(square), topOf(square));
            }
        }
    }

    private void drawGround(Canvas canvas, Square square) {
        for (int y = 0; y < SQUARE; y += CELL) {
            for (int x = 0; x < SQUARE; x += CELL) {
                int slot = scenario.groundSlot(square, x == 0 ? -1 : 1, y == 0 ? -1 : 1);
                canvas.drawCell(terrain(slot), x, y, leftOf(square), topOf(square));
            }
        }
    }

    /** In the order of {@code Icon} in {@code stratego.ti.drawing}. A rank that the army lacks need have no icon. */
    private List<Canvas> icons() {
        var icons = new ArrayList<>(List.of(
                scenario.terrainIcon(StrategoSlots.FIELD),
                scenario.terrainIcon(StrategoSlots.OTHER_FIELD),
                scenario.unitIcon(StrategoSlots.back(Side.RED))));
        Stream.of(Side.BLUE, Side.RED).forEach(side -> OrdersRank.known()
                .forEach(rank -> icons.add(scenario.unitIcon(StrategoSlots.face(side, rank)))));
        return icons.stream().map(FieldScreen::canvasOf).toList();
    }

    private static Canvas canvasOf(Optional<Bitmap> icon) {
        var canvas = new Canvas(SQUARE, SQUARE);
        icon.ifPresent(bitmap -> canvas.draw(bitmap, 0, 0));
        return canvas;
    }

    private Bitmap terrain(int slot) {
        return scenario.terrainIcon(slot).orElseThrow();
    }

    private int leftOf(Square square) {
        return (WIDTH - scenario.columns() * SQUARE) / 2 + (square.column() - 1) * SQUARE;
    }

    private int topOf(Square square) {
        return (HEIGHT - scenario.rows() * SQUARE) / 2 + (square.row() - 1) * SQUARE;
    }
}
