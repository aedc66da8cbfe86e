package org.sandtable.ui.editors.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.graphics.GC;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Bitmap;
import org.sandtable.scenario.edit.Shapes;
import org.sandtable.scenario.map.Brush;
import org.sandtable.scenario.map.Sketch;
import org.sandtable.scenario.map.Stamp;
import org.sandtable.scenario.map.Survey;
import org.sandtable.ui.editors.Actions;
import org.sandtable.ui.editors.board.DrawingTool;
import org.sandtable.ui.editors.board.Gesture;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.board.Layer;
import org.sandtable.ui.editors.board.Sprites;
import org.sandtable.ui.editors.board.Surface;
import org.sandtable.ui.editors.board.Tool;
import org.sandtable.ui.editors.widgets.Pen;

/** The tools, and what each makes of a gesture. */
final class MapTools implements Surface {
    private static final int GHOST_OPACITY = 170;
    private static final Map<DrawingTool, Character> LETTERS = Map.of(
            DrawingTool.PENCIL, 'B',
            DrawingTool.LINE, 'L',
            DrawingTool.RECTANGLE, 'R',
            DrawingTool.FILLED_RECTANGLE, 'O',
            DrawingTool.FILL, 'G',
            DrawingTool.PICKER, 'I');

    /** What a tool lays on the map. */
    private enum Load {
        TERRAIN,
        STAMP,
        NOTHING
    }

    private record Choice(IAction button, Tool tool, Load load) {}

    private final GridCanvas canvas;
    private final Sprites sprites;
    private final TerrainPalette palette;
    private final Consumer<Sketch> apply;
    private final BooleanSupplier paused;
    private final Map<Character, Choice> choices = new LinkedHashMap<>();
    private final IAction joining = Actions.EDITORS.toggle("Join Roads, Rivers and Shores (J)", "join", on -> {});
    private final Choice brush;
    private final Choice stamping;
    private Choice chosen;
    private Survey survey;
    private Stamp stamp;

    /** @param paused whether the mouse is wanted for something else */
    MapTools(
            GridCanvas canvas,
            Sprites sprites,
            TerrainPalette palette,
            Consumer<Sketch> apply,
            BooleanSupplier paused) {
        this.paused = paused;
        this.canvas = canvas;
        this.sprites = sprites;
        this.palette = palette;
        this.apply = apply;
        for (DrawingTool tool : DrawingTool.values()) {
            offer(
                    LETTERS.get(tool),
                    tool == DrawingTool.PENCIL ? "Brush" : tool.label(),
                    tool.icon(),
                    tool.on(canvas, this),
                    tool == DrawingTool.PICKER ? Load.NOTHING : Load.TERRAIN);
        }
        offer('P', "Pick Up", "pick-up", this::startPickingUp, Load.NOTHING);
        stamping = offer('M', "Stamp", "stamp", press -> Optional.of(new Stamping()), Load.STAMP);
        stamping.button().setEnabled(false);
        joining.setChecked(true);
        brush = choices.get(LETTERS.get(DrawingTool.PENCIL));
        choose(brush);
        palette.onChoice(index -> leaveToolsThatIgnoreThePalette());
    }

    private Choice offer(char letter, String name, String icon, Tool tool, Load load) {
        IAction button = Actions.EDITORS.radio(name + " (" + letter + ")", icon, () -> key(letter));
        choices.put(letter, new Choice(button, tool, load));
        return choices.get(letter);
    }

    void addTo(IContributionManager bar) {
        choices.values().forEach(choice -> bar.add(choice.button()));
        bar.add(new Separator());
        bar.add(Actions.EDITORS.button("Fill the Whole Map (F)", "fill-all", this::fillAll));
        bar.add(joining);
    }

    void show(Survey newSurvey) {
        survey = newSurvey;
    }

    void key(char letter) {
        if (letter == 'F') {
            fillAll();
        } else if (letter == 'J') {
            joining.setChecked(!joining.isChecked());
        } else if (choices.containsKey(letter) && choices.get(letter).button().isEnabled()) {
            choose(choices.get(letter));
        }
    }

    /** With any tool, the right button picks up. */
    private void choose(Choice choice) {
        chosen = choice;
        choices.values().forEach(each -> each.button().setChecked(each == choice));
        canvas.setTool(press -> {
            if (paused.getAsBoolean()) {
                return Optional.empty();
            }
            return press.button() == 1 ? choice.tool().press(press) : startPickingUp(press);
        });
    }

    private void leaveToolsThatIgnoreThePalette() {
        if (chosen.load() != Load.TERRAIN) {
            choose(brush);
        }
        canvas.redraw();
    }

    private Optional<Brush> brush() {
        return palette.chosen().map(terrain -> new Brush(survey, terrain, joining.isChecked()));
    }

    private Optional<Sketch> sample(Square square) {
        return switch (chosen.load()) {
            case TERRAIN -> palette.chosen().map(terrain -> new Brush(survey, terrain, false).over(List.of(square)));
            case STAMP -> Optional.of(stamp.along(survey, List.of(square)));
            case NOTHING -> Optional.empty();
        };
    }

    private void fillAll() {
        brush().map(Brush::everywhere).ifPresent(apply);
    }

    /** Shows under the pointer what the tool holds. */
    Layer ghost() {
        Layer ghost = (gc, grid) -> canvas.pointed().ifPresent(square -> {
            gc.setAlpha(GHOST_OPACITY);
            sample(square).ifPresent(sketch -> paint(gc, grid, sketch));
            gc.setAlpha(255);
            Pen.frame(gc, grid.bounds(square));
        });
        return ghost.when(() -> !canvas.isPenDown() && !paused.getAsBoolean());
    }

    private void paint(GC gc, Grid grid, Sketch sketch) {
        var art = new HashMap<Terrain, Bitmap>();
        sketch.changes()
                .forEach((square, terrain) ->
                        sprites.draw(gc, art.computeIfAbsent(terrain, Bitmap::new), grid.bounds(square)));
    }

    @Override
    public boolean alike(Square one, Square other) {
        return survey.at(one).equals(survey.at(other));
    }

    @Override
    public void pick(Square square) {
        survey.at(square).ifPresent(palette::choose);
    }

    @Override
    public List<Square> line(Square from, Square to) {
        return brush().filter(Brush::drawsLines).isPresent() ? Shapes.path(from, to) : Shapes.line(from, to);
    }

    @Override
    public void preview(GC gc, Grid grid, DrawingTool tool, List<Square> squares) {
        sketch(tool, squares).ifPresent(sketch -> paint(gc, grid, sketch));
    }

    @Override
    public void draw(DrawingTool tool, List<Square> squares) {
        sketch(tool, squares).ifPresent(apply);
    }

    private Optional<Sketch> sketch(DrawingTool tool, List<Square> squares) {
        return brush().map(paint -> switch (tool) {
            case PENCIL, LINE, PICKER -> paint.along(squares);
            case RECTANGLE -> paint.round(squares.get(0), squares.get(squares.size() - 1));
            case FILLED_RECTANGLE, FILL -> paint.over(squares);
        });
    }

    private Optional<Gesture> startPickingUp(Tool.Press press) {
        return Optional.of(new PickingUp(press.square()));
    }

    /** A rectangle becomes the stamp. One square alone is its terrain. */
    private final class PickingUp implements Gesture {
        private final Square start;
        private Square end;

        PickingUp(Square start) {
            this.start = start;
        }

        @Override
        public void dragTo(Square square) {
            end = square;
        }

        @Override
        public void paint(GC gc, Grid grid) {
            Pen.frame(gc, grid.bounds(start).union(grid.bounds(end)));
        }

        @Override
        public void finish(boolean onGrid) {
            if (start.equals(end)) {
                pick(start);
            } else {
                stamp = Stamp.pickUp(survey, start, end);
                stamping.button().setEnabled(true);
                choose(stamping);
            }
        }
    }

    private final class Stamping implements Gesture {
        private final List<Square> route = new ArrayList<>();

        @Override
        public void dragTo(Square square) {
            route.addAll(Shapes.line(route.isEmpty() ? square : route.get(route.size() - 1), square));
        }

        @Override
        public void paint(GC gc, Grid grid) {
            MapTools.this.paint(gc, grid, stamp.along(survey, route));
        }

        @Override
        public void finish(boolean onGrid) {
            apply.accept(stamp.along(survey, route));
        }
    }
}
