package org.sandtable.scenario.edit;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Costs;

/** Edits to what a terrain does in the wargame. */
public final class TerrainEdits {
    private static final Phrase COST = new Phrase("cost", Literals.TERRAIN__COST);
    private static final Phrase MODIFIER = new Phrase("modifier", Literals.TERRAIN__MODIFIER);
    private static final Phrase BOMBABLE = new Phrase("", Literals.TERRAIN__BOMBABLE);
    private static final String BOMBABLE_WORD = "bombable";

    private TerrainEdits() {}

    public static Edit setCost(Terrain terrain, int cost) {
        return new Edit(
                "Set the Cost of " + terrain.getName(),
                cost == terrain.getCost()
                        ? List.of()
                        : COST.setAfter(terrain, Literals.ARTWORK__NAME, spellCost(cost)));
    }

    public static Edit setModifier(Terrain terrain, int modifier) {
        var previous = terrain.isSetCost() ? Literals.TERRAIN__COST : Literals.ARTWORK__NAME;
        return new Edit(
                "Set the Modifier of " + terrain.getName(),
                modifier == 0
                        ? MODIFIER.remove(terrain)
                        : MODIFIER.setAfter(terrain, previous, Costs.signed(modifier)));
    }

    public static Edit setBombable(Terrain terrain, boolean bombable) {
        var changes = new ArrayList<Replacement>();
        if (!bombable) {
            changes.addAll(BOMBABLE.remove(terrain));
        } else if (!terrain.isBombable()) {
            List<INode> heading = fromNameToRows(terrain);
            int end = heading.get(heading.size() - 1).getEndOffset();
            changes.add(new Layout(terrain).between(end, end, " " + BOMBABLE_WORD));
        }
        return new Edit("Make " + terrain.getName() + (bombable ? " Bombable" : " Not Bombable"), changes);
    }

    /** Gives a terrain all the effects of another. */
    static Replacement copyEffects(Terrain model, Terrain terrain) {
        List<INode> heading = fromNameToRows(terrain);
        var layout = new Layout(terrain);
        String comments = layout.commentsIn(heading);
        return layout.between(
                heading.get(0).getEndOffset(),
                heading.get(heading.size() - 1).getEndOffset(),
                (comments.isEmpty() ? "" : " " + comments) + spell(model));
    }

    /** The attributes that a terrain has, each after a space. */
    static String spell(Terrain terrain) {
        return (terrain.isSetCost() ? " " + COST.spell(spellCost(terrain.getCost())) : "")
                + (terrain.getModifier() == 0 ? "" : " " + MODIFIER.spell(Costs.signed(terrain.getModifier())))
                + (terrain.isBombable() ? " " + BOMBABLE_WORD : "");
    }

    private static String spellCost(int cost) {
        return TypedValues.values().cost().toString(cost);
    }

    /** The leaves from the name to the last word before the rows. */
    private static List<INode> fromNameToRows(Terrain terrain) {
        int start = Mention.of(terrain, Literals.ARTWORK__NAME).offset();
        int end = Mention.of(terrain, Literals.ARTWORK__ROWS).offset();
        var leaves = new ArrayList<INode>();
        int words = 0;
        for (ILeafNode leaf : NodeModelUtils.getNode(terrain).getLeafNodes()) {
            if (leaf.getTotalOffset() >= start && leaf.getTotalOffset() < end) {
                leaves.add(leaf);
                words = leaf.isHidden() ? words : leaves.size();
            }
        }
        return leaves.subList(0, words);
    }
}
