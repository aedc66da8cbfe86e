package org.sandtable.scenario.edit;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Army;
import org.sandtable.model.BattleMap;
import org.sandtable.model.Game;
import org.sandtable.model.Icon;
import org.sandtable.model.LegendEntry;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Picture;
import org.sandtable.model.Place;
import org.sandtable.model.SetupRow;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.Unit;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.Screen;
import org.sandtable.scenario.forces.Deployment;
import org.sandtable.scenario.syntax.Wording;

/** Edits that mend a file which parses but breaks a rule. What they make up is a start, for the author to change. */
public final class Repairs {
    private Repairs() {}

    public static Edit addTitle(Game game, String title) {
        return new Edit("Add a title", new Phrase("title", Literals.GAME__TITLE).setBelow(game, Layout.quote(title)));
    }

    /** Takes out the words from one node up to an offset. */
    public static Edit remove(EObject owner, INode first, int end) {
        var layout = new Layout(owner);
        List<INode> run = Streams.stream(first.getRootNode().getLeafNodes())
                .filter(leaf -> leaf.getTotalOffset() >= first.getOffset() && leaf.getTotalOffset() < end)
                .map(INode.class::cast)
                .toList();
        String words = first.getRootNode().getText().substring(first.getOffset(), end);
        return new Edit("Remove " + Wording.quote(words), List.of(Phrase.cut(layout, run)));
    }

    /** Gives a unit the attributes that it cannot do without. */
    public static Optional<Edit> complete(WargameScenario scenario, Unit unit) {
        var deployment = Deployment.of(scenario, unit);
        Army army = deployment.army();
        var phrases = new ArrayList<String>();
        if (unit.getIcon() == null) {
            deployment.icons().stream().findFirst().ifPresent(icon -> phrases.add("icon " + icon.getName()));
        }
        if (!unit.isSetStrength()) {
            phrases.add("strength 10");
        }
        if (!unit.isSetMove()) {
            phrases.add("move 4");
        }
        if (unit.getSquare() == null) {
            Square near = army.getUnits().stream()
                    .map(Unit::getSquare)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(scenario.base(army.getSide()));
            deployment.freeSquare(unit.getType(), near).ifPresent(square -> phrases.add("at " + square));
        }
        int end = NodeModelUtils.getNode(unit).getEndOffset();
        return Optional.of(String.join(" ", phrases))
                .filter(text -> !text.isEmpty())
                .map(text -> new Edit("Add '" + text + "'", List.of(new Layout(unit).between(end, end, " " + text))));
    }

    /** Gives a symbol a meaning: a terrain that has no symbol yet, with the same initial if there is one. */
    public static Optional<Edit> addToLegend(Scenario scenario, BattleMap map, String symbol) {
        List<Terrain> listed =
                map.getLegend().stream().map(LegendEntry::getTerrain).toList();
        return scenario.artworks(Terrain.class)
                .min(Comparator.<Terrain, Boolean>comparing(listed::contains)
                        .thenComparing(terrain -> !terrain.getName().regionMatches(true, 0, symbol, 0, 1)))
                .filter(terrain -> !symbol.isBlank())
                .map(terrain -> Layout.quote(symbol) + " " + terrain.getName())
                .map(entry -> new Edit(
                        "Add " + entry + " to the legend",
                        new Layout(map).addBelow(map, Literals.BATTLE_MAP__LEGEND, List.of(entry))));
    }

    /** Cuts or fills out a map, a piece of art or a set-up's row, at the right and at the bottom. */
    public static Optional<Edit> resize(Scenario scenario, EObject part) {
        if (part instanceof BattleMap map) {
            return Optional.of(resize(
                    map,
                    Literals.BATTLE_MAP__ROWS,
                    map.getRows(),
                    scenario.columns(),
                    scenario.rows(),
                    map.getLegend().get(0).getSymbol()));
        }
        if (part instanceof Icon icon) {
            return Optional.of(resize(
                    icon, Literals.ARTWORK__ROWS, icon.getRows(), scenario.iconSize(), scenario.iconSize(), "0"));
        }
        if (part instanceof Picture picture) {
            Screen screen = Screen.of(scenario);
            List<String> rows = picture.getRows();
            int width = screen == Screen.TI
                    ? screen.width()
                    : Math.max(1, Math.min(screen.width(), rows.get(0).length()));
            int height = screen == Screen.TI ? screen.height() : Math.min(screen.height(), rows.size());
            return Optional.of(resize(picture, Literals.ARTWORK__ROWS, rows, width, height, "0"));
        }
        return part instanceof SetupRow row ? Optional.of(resize(row, scenario.columns())) : Optional.empty();
    }

    private static Edit resize(
            EObject owner, EStructuralFeature feature, List<String> rows, int width, int height, String filler) {
        List<String> fitted = IntStream.range(0, height)
                .mapToObj(y -> rows.get(Math.min(y, rows.size() - 1)))
                .map(row -> row.isEmpty() ? filler : row)
                .map(row -> (row + row.replaceAll(".(?=.)", "").repeat(width)))
                .map(row -> Layout.quote(row.substring(0, Math.min(width, row.length()))))
                .toList();
        return new Edit(
                "Cut or fill out the rows to " + width + " by " + height,
                new Layout(owner).set(owner, feature, fitted));
    }

    private static Edit resize(SetupRow row, int width) {
        List<Place> places = row.getPlaces();
        int kept = Math.min(width, places.size());
        int start = NodeModelUtils.getNode(places.get(Math.max(kept, 1) - 1)).getEndOffset();
        int end = NodeModelUtils.getNode(row).getEndOffset();
        return new Edit(
                "Cut or fill out the row to " + Wording.count(width, "square"),
                List.of(new Layout(row).between(start, end, " .".repeat(width - kept))));
    }
}
