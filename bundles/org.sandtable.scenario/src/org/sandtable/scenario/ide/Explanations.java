package org.sandtable.scenario.ide;

import java.util.ArrayList;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EnumLiteralDeclaration;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Artwork;
import org.sandtable.model.Icon;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.UnitType;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.StrategoSlots;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.art.Colours;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.assist.Explanation;
import org.sandtable.scenario.assist.Glossary;
import org.sandtable.scenario.assist.Thumbnail;

/** Says what the words of a scenario's file mean, and shows the art that they name. */
record Explanations(OpenFile file) {
    Optional<Explanation> at(int offset) {
        return file.wordAt(offset).flatMap(word -> ofValue(word, offset).or(() -> ofKeyword(word)));
    }

    private Optional<Explanation> ofValue(ILeafNode word, int offset) {
        EObject owner = OpenFile.ownerOf(word);
        return OpenFile.featureOf(word).flatMap(feature -> {
            if (feature == Literals.BATTLE_MAP__ROWS) {
                int row = NodeModelUtils.findNodesForFeature(owner, feature).indexOf(word);
                return ofSquare(new Square(offset - word.getOffset(), row + 1));
            }
            if (feature == Literals.ARTWORK__NAME || feature == Literals.ARTWORK__ROWS) {
                return Optional.of(of((Artwork) owner));
            }
            return ofValue(owner.eGet(feature));
        });
    }

    private Optional<Explanation> ofValue(Object value) {
        if (value instanceof Artwork art && !art.eIsProxy()) {
            return Optional.of(of(art));
        }
        if (value instanceof Square square) {
            return ofSquare(square);
        }
        if (value instanceof Rank rank) {
            return Optional.of(of(rank));
        }
        return value instanceof UnitType type ? Optional.of(Keywords.explain(type)) : Optional.empty();
    }

    private static Optional<Explanation> ofKeyword(ILeafNode word) {
        EObject element = word.getGrammarElement() instanceof EnumLiteralDeclaration choice
                ? choice.getLiteral()
                : word.getGrammarElement();
        return element instanceof Keyword keyword && Keywords.isWord(keyword)
                ? Keywords.entry(keyword).map(Glossary.Entry::explanation)
                : Optional.empty();
    }

    private Optional<Explanation> ofSquare(Square square) {
        return file.scenario()
                .filter(WargameScenario.class::isInstance)
                .flatMap(scenario -> ((WargameScenario) scenario).findTerrain(square))
                .map(terrain ->
                        new Explanation(square + " " + terrain.getName(), notesOn(terrain), thumbnail(terrain)));
    }

    Explanation of(Rank rank) {
        String heading = rank.getLiteral() + " (" + Ranks.symbol(rank) + ")";
        if (file.scenario().orElse(null) instanceof StrategoScenario game) {
            return new Explanation(
                    heading,
                    game.rankName(rank) + ": each side has " + game.count(rank) + ".",
                    new Slot(Slot.Kind.UNIT, StrategoSlots.face(Side.BLUE, rank))
                            .icon(game)
                            .flatMap(this::thumbnail));
        }
        return new Explanation(heading, "");
    }

    Explanation of(Artwork art) {
        String kind = art instanceof Icon icon ? Slot.of(icon).toString() : "picture";
        return new Explanation(kind + " " + art.getName(), notesOn(art), thumbnail(art));
    }

    private String notesOn(Artwork art) {
        var notes = new ArrayList<String>();
        file.scenario().ifPresent(scenario -> {
            if (art instanceof Icon icon) {
                Slot.of(icon).meaning(scenario).ifPresent(notes::add);
            }
            if (art instanceof Terrain terrain && scenario instanceof WargameScenario) {
                notes.add("Movement: " + Costs.inWords(terrain.getCost()));
                notes.add("Combat: " + Costs.modifierInWords(terrain.getModifier()));
            }
        });
        return String.join("\n", notes);
    }

    /** Empty unless the rows make a picture. */
    Optional<Thumbnail> thumbnail(Artwork art) {
        var pixels = new Bitmap(art);
        return file.scenario()
                .filter(scenario -> pixels.isSound())
                .map(scenario -> new Thumbnail(pixels, Colours.of(scenario).rgbs()));
    }
}
