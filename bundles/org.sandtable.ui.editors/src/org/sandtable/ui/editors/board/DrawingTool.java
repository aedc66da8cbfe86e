package org.sandtable.ui.editors.board;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.sandtable.model.Square;
import org.sandtable.scenario.edit.Shapes;

/** The tools that maps and icons share. With any of them the right button picks. Shift makes a fill global. */
public enum DrawingTool {
    PENCIL("Pencil"),
    LINE("Line"),
    RECTANGLE("Rectangle"),
    FILLED_RECTANGLE("Filled Rectangle"),
    FILL("Flood Fill"),
    PICKER("Picker");

    private final String label;

    DrawingTool(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** For {@link org.sandtable.ui.editors.Actions}. */
    public String icon() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Tool on(GridCanvas canvas, Surface surface) {
        return press -> {
            if (this == PICKER || press.button() != 1) {
                surface.pick(press.square());
                return Optional.empty();
            }
            return Optional.of(new Stroke(this, canvas.grid(), surface, press));
        };
    }

    private static final class Stroke implements Gesture {
        private final DrawingTool tool;
        private final Grid extent;
        private final Surface surface;
        private final Square start;
        private final boolean everywhere;
        private List<Square> squares;

        Stroke(DrawingTool tool, Grid extent, Surface surface, Tool.Press press) {
            this.tool = tool;
            this.extent = extent;
            this.surface = surface;
            start = press.square();
            everywhere = (press.modifiers() & SWT.SHIFT) != 0;
            squares = List.of(start);
        }

        @Override
        public void dragTo(Square end) {
            squares = switch (tool) {
                case PENCIL, PICKER ->
                    Stream.concat(
                                    squares.stream(),
                                    surface.line(squares.get(squares.size() - 1), end).stream()
                                            .skip(1))
                            .toList();
                case LINE -> surface.line(start, end);
                case RECTANGLE -> Shapes.frame(start, end);
                case FILLED_RECTANGLE -> start.through(end).toList();
                case FILL -> filledFrom(end);
            };
        }

        private List<Square> filledFrom(Square source) {
            Predicate<Square> alike = square -> extent.contains(square) && surface.alike(source, square);
            return everywhere
                    ? new Square(1, 1)
                            .through(new Square(extent.columns(), extent.rows()))
                            .filter(alike)
                            .toList()
                    : List.copyOf(Shapes.flood(source, alike));
        }

        @Override
        public void paint(GC gc, Grid grid) {
            surface.preview(gc, grid, tool, squares);
        }

        @Override
        public void finish(boolean onGrid) {
            surface.draw(tool, squares);
        }
    }
}
