package org.sandtable.scenario.edit;

import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.parser.IParseResult;
import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.resource.XtextResource;
import org.sandtable.model.Artwork;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.scenario.ScenarioLanguage;
import org.sandtable.scenario.scoping.Folders;
import org.sandtable.scenario.services.ScenarioGrammarAccess;
import org.sandtable.scenario.syntax.Wording;

/** Where the name of an icon, a terrain or a picture is used, throughout its folder. */
public final class ArtNames {
    /** @param user a unit, an entry of the map's legend, or the game with its splash */
    public record Use(EObject user, Mention mention) {}

    private ArtNames() {}

    /** In the order of the files, and then of their lines. A use by slot number is not listed. */
    public static List<Use> uses(Artwork art) {
        return EcoreUtil.UsageCrossReferencer.find(art, art.eResource().getResourceSet()).stream()
                .map(use -> new Use(use.getEObject(), Mention.of(use.getEObject(), use.getEStructuralFeature())))
                .toList();
    }

    /** Changes the name and all its uses. */
    public static Edit rename(Artwork art, String name) throws EditRefused {
        for (Resource file : art.eResource().getResourceSet().getResources()) {
            if (((XtextResource) file).getParseResult().hasSyntaxErrors()) {
                throw EditRefused.renamingPastErrorIn(Folders.nameOf(file));
            }
        }
        if (!isName(name)) {
            throw new EditRefused("A name is a letter followed by letters, digits, '_' and '-'");
        }
        if (Folders.artworks(art, art.eClass()).stream()
                .anyMatch(other -> other != art && other.getName().equalsIgnoreCase(name))) {
            throw new EditRefused("Another " + Wording.noun(art.eClass()) + " is called " + Wording.quote(name));
        }
        return new Edit(
                "Rename " + art.getName(),
                Stream.concat(
                                Stream.of(Mention.of(art, Literals.ARTWORK__NAME)),
                                uses(art).stream().map(Use::mention))
                        .map(mention -> mention.replacedBy(name))
                        .toList());
    }

    private static boolean isName(String name) {
        var rule = ScenarioLanguage.service(ScenarioGrammarAccess.class).getNameRule();
        IParseResult parsed = ScenarioLanguage.service(IParser.class).parse(rule, new StringReader(name));
        return !name.isEmpty()
                && !parsed.hasSyntaxErrors()
                && NodeModelUtils.getTokenText(parsed.getRootNode()).equals(name);
    }
}
