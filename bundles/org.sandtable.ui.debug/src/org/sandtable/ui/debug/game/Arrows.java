package org.sandtable.ui.debug.game;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.sandtable.debug.game.Choice;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.Inquiry;
import org.sandtable.debug.game.Option;
import org.sandtable.debug.game.Ranking;
import org.sandtable.model.Square;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.widgets.Pen;

/** Draws a decision: an arrow for a move, a broken line to a sight for a shot, and a ring for a unit that stays. */
final class Arrows {
    /** With more arrows than this, all but the best few shrink to threads with a dot at the end. */
    private static final int CROWD = 40;

    private static final int BEST_FEW = 10;

    /** A radius in squares, wide enough to leave the unit in sight. */
    private static final double RING = 0.64;

    /** @param way the squares from the unit's on; that one alone if it stays */
    private record Arrow(List<Square> way, Color colour, double weight) {}

    private final GC gc;
    private final Grid grid;
    private final Inquiry inquiry;
    private final Decision decision;
    private final Ranking ranking;

    Arrows(GC gc, Grid grid, Inquiry inquiry) {
        this.gc = gc;
        this.grid = grid;
        this.inquiry = inquiry;
        decision = inquiry.decision().orElseThrow();
        ranking = new Ranking(decision.considered());
    }

    void paint() {
        gc.setLineJoin(SWT.JOIN_ROUND);
        List<Arrow> all = worstFirst();
        int threads = all.size() > CROWD ? all.size() - BEST_FEW : 0;
        all.subList(0, threads).forEach(this::thread);
        all.subList(0, threads).forEach(this::dot);
        // A Scout's arrows lie along one line, so every head goes on top of every shaft.
        List<Arrow> full = all.subList(threads, all.size());
        full.forEach(arrow -> outlined(arrow, this::shaft));
        full.forEach(arrow -> outlined(arrow, this::head));
        decision.chosen().ifPresent(this::paintChoice);
        inquiry.selected().flatMap(this::arrowFor).ifPresent(arrow -> standOut(arrow, Paints.SELECTION));
        decision.chosen().flatMap(Choice::to).ifPresent(this::tick);
        inquiry.selected().ifPresent(this::score);
    }

    /** A move that was weighed more than once has one arrow, for its best score. */
    private List<Arrow> worstFirst() {
        var drawn = new HashSet<List<Square>>();
        var arrows = new ArrayDeque<Arrow>();
        inquiry.options().stream()
                .sorted(Comparator.comparingInt(Option::score).reversed())
                .flatMap(option -> arrowFor(option).stream())
                .filter(arrow -> drawn.add(arrow.way()))
                .forEachOrdered(arrows::push);
        return List.copyOf(arrows);
    }

    private Optional<Arrow> arrowFor(Option option) {
        double merit = ranking.merit(option);
        return way(option.from(), List.of(), option.to())
                .map(way -> new Arrow(way, Paints.shade(merit), 0.06 + 0.05 * merit));
    }

    private static Optional<List<Square>> way(Optional<Square> from, List<Square> path, Optional<Square> to) {
        return from.filter(start -> to.isPresent()).map(start -> Stream.of(List.of(start), path, List.of(to.get()))
                .flatMap(List::stream)
                .distinct()
                .toList());
    }

    private void paintChoice(Choice choice) {
        Color colour = Paints.shade(choice.option().map(ranking::merit).orElse(1.0));
        way(choice.from(), choice.path(), choice.to()).ifPresent(way -> standOut(new Arrow(way, colour, 0), Pen.WHITE));
    }

    private void standOut(Arrow plain, Color halo) {
        var arrow = new Arrow(plain.way(), plain.colour(), 0.13);
        whole(arrow, Paints.INK, 8);
        whole(arrow, halo, 6);
        whole(arrow, Paints.INK, 2);
        whole(arrow, arrow.colour(), 0);
    }

    private void whole(Arrow arrow, Color colour, int swell) {
        shaft(arrow, colour, swell);
        head(arrow, colour, swell);
    }

    @FunctionalInterface
    private interface Part {
        /** @param swell points added to its width, to make an outline */
        void paint(Arrow arrow, Color colour, int swell);
    }

    private static void outlined(Arrow arrow, Part part) {
        part.paint(arrow, Paints.INK, 2);
        part.paint(arrow, arrow.colour(), 0);
    }

    private void shaft(Arrow arrow, Color colour, int swell) {
        if (arrow.way().size() > 1) {
            boolean shot = decision.kind() == Decision.Kind.FIRE;
            gc.setForeground(colour);
            gc.setLineAttributes(new LineAttributes(
                    width(arrow) + swell,
                    SWT.CAP_ROUND,
                    SWT.JOIN_ROUND,
                    shot ? SWT.LINE_CUSTOM : SWT.LINE_SOLID,
                    shot ? new float[] {1, grid.cell() / 4f} : null,
                    0,
                    10));
            gc.drawPolyline(line(arrow, shot ? RING : headLength(arrow) * 0.6));
            gc.setLineStyle(SWT.LINE_SOLID);
        }
    }

    private void head(Arrow arrow, Color colour, int swell) {
        gc.setForeground(colour);
        gc.setBackground(colour);
        Point end = grid.centre(last(arrow, 0));
        if (arrow.way().size() == 1) {
            ring(end, swell);
        } else if (decision.kind() == Decision.Kind.FIRE) {
            ring(end, swell);
            for (Square side : last(arrow, 0).beside()) {
                Point inner = along(last(arrow, 0), side, RING - 0.12, 0);
                Point outer = along(last(arrow, 0), side, RING + 0.2, 0);
                gc.drawLine(inner.x, inner.y, outer.x, outer.y);
            }
        } else {
            double length = headLength(arrow);
            int[] corners = coordinates(Stream.of(
                    along(last(arrow, 0), last(arrow, 1), -0.08, 0),
                    along(last(arrow, 0), last(arrow, 1), length - 0.08, length * 0.55),
                    along(last(arrow, 0), last(arrow, 1), length - 0.08, -length * 0.55)));
            gc.fillPolygon(corners);
            gc.setLineWidth(Math.max(1, swell));
            gc.drawPolygon(corners);
        }
    }

    private void ring(Point centre, int swell) {
        int reach = (int) (grid.cell() * RING);
        gc.setLineWidth(2 + swell * 3 / 4);
        gc.drawOval(centre.x - reach, centre.y - reach, 2 * reach, 2 * reach);
    }

    private void thread(Arrow arrow) {
        if (arrow.way().size() > 1) {
            gc.setAlpha(130);
            gc.setForeground(arrow.colour());
            gc.setLineWidth(1);
            gc.drawPolyline(line(arrow, 0));
            gc.setAlpha(255);
        }
    }

    private void dot(Arrow arrow) {
        Point end = grid.centre(last(arrow, 0));
        disc(end, width(arrow) + 2, Paints.INK);
        disc(end, width(arrow) + 1, arrow.colour());
    }

    private void disc(Point centre, int radius, Color colour) {
        gc.setBackground(colour);
        gc.fillOval(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
    }

    private void tick(Square square) {
        Rectangle box = grid.bounds(square);
        var at = new Point(box.x + box.width, box.y);
        disc(at, 8, Paints.INK);
        disc(at, 7, Pen.WHITE);
        gc.setForeground(Paints.INK);
        gc.setLineWidth(2);
        gc.drawPolyline(new int[] {at.x - 4, at.y, at.x - 1, at.y + 3, at.x + 3, at.y - 3});
    }

    private void score(Option option) {
        option.to().map(grid::bounds).ifPresent(box -> {
            var below = new Point(box.x + box.width / 2, box.y + box.height + 6);
            Paints.badge(gc, Integer.toString(option.score()), below, Paints.SELECTION, Paints.INK);
        });
    }

    /** From the edge of the unit, which stays in sight, to so many squares short of the end. */
    private int[] line(Arrow arrow, double shortBy) {
        List<Square> way = arrow.way();
        var points = new ArrayList<>(way.stream().map(grid::centre).toList());
        points.set(0, along(way.get(0), way.get(1), 0.36, 0));
        points.set(way.size() - 1, along(last(arrow, 0), last(arrow, 1), shortBy, 0));
        return coordinates(points.stream());
    }

    /** So many squares from the middle of one towards another, and so many to the side. */
    private Point along(Square from, Square towards, double ahead, double aside) {
        double angle = Math.atan2(towards.row() - from.row(), towards.column() - from.column());
        Point centre = grid.centre(from);
        return new Point(
                (int) Math.round(centre.x + grid.cell() * (ahead * Math.cos(angle) - aside * Math.sin(angle))),
                (int) Math.round(centre.y + grid.cell() * (ahead * Math.sin(angle) + aside * Math.cos(angle))));
    }

    private static int[] coordinates(Stream<Point> points) {
        return points.flatMapToInt(point -> IntStream.of(point.x, point.y)).toArray();
    }

    private static Square last(Arrow arrow, int stepsBack) {
        return arrow.way().get(arrow.way().size() - 1 - stepsBack);
    }

    private int width(Arrow arrow) {
        return Math.max(2, (int) Math.round(grid.cell() * arrow.weight()));
    }

    private static double headLength(Arrow arrow) {
        return 0.14 + 2 * arrow.weight();
    }
}
