package org.sandtable.scenario.ide;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Artwork;
import org.sandtable.model.Game;
import org.sandtable.model.Icon;
import org.sandtable.model.LegendEntry;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Unit;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.assist.Category;
import org.sandtable.scenario.assist.OutlineEntry;
import org.sandtable.scenario.edit.Lines;

/** Lists what a scenario's file holds. */
record Outline(OpenFile file) {
    private static final int LONGEST_DETAIL = 40;

    List<OutlineEntry> entries() {
        return file.document().stream()
                .flatMap(document -> document instanceof Game ? settings() : parts(document))
                .toList();
    }

    /** The game file has a setting on each line that is not indented. */
    private Stream<OutlineEntry> settings() {
        String text = file.text();
        return ScenarioAssistant.TYPING.code(text).stream()
                .filter(token -> token.startsLine() && token.gap() == 0)
                .map(token -> {
                    String rest = text.substring(token.end(), Lines.endOf(text, token.end()))
                            .replaceAll("\"{3}.*|\\s//.*", "");
                    String detail = Ascii.truncate(rest.strip(), LONGEST_DETAIL, "…");
                    return new OutlineEntry(
                            token.text(),
                            detail,
                            Category.SETTING,
                            Optional.empty(),
                            token.offset(),
                            token.text().length(),
                            List.of());
                });
    }

    private Stream<OutlineEntry> parts(EObject document) {
        return document.eContents().stream().flatMap(part -> entry(part).stream());
    }

    private Optional<OutlineEntry> entry(EObject part) {
        if (part instanceof Artwork art) {
            String detail = art instanceof Icon icon ? Slot.of(icon).toString() : "picture";
            return entry(art, Literals.ARTWORK__NAME, detail, art);
        }
        if (part instanceof Unit unit) {
            String detail = unit.getType() + " " + unit.getStrength()
                    + (unit.getSquare() == null ? "" : " at " + unit.getSquare());
            return entry(unit, Literals.UNIT__NAME, detail, unit.getIcon());
        }
        if (part instanceof LegendEntry entry) {
            return entry(entry, Literals.LEGEND_ENTRY__TERRAIN, String.valueOf(entry.getSymbol()), entry.getTerrain());
        }
        return entry(part, Literals.SETUP__NAME, "", null);
    }

    /** @param art null if the part has none */
    private Optional<OutlineEntry> entry(EObject part, EStructuralFeature name, String detail, Artwork art) {
        return NodeModelUtils.findNodesForFeature(part, name).stream()
                .findFirst()
                .filter(node -> node.getLength() > 0)
                .map(node -> new OutlineEntry(
                        part.eGet(name) instanceof String label ? label : NodeModelUtils.getTokenText(node),
                        detail,
                        art == null ? Category.SETTING : Category.ART,
                        Optional.ofNullable(art).flatMap(new Explanations(file)::thumbnail),
                        node.getOffset(),
                        node.getLength(),
                        List.of()));
    }
}
