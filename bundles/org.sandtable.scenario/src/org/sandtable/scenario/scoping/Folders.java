package org.sandtable.scenario.scoping;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.sandtable.model.Artwork;
import org.sandtable.model.Document;
import org.sandtable.model.Game;
import org.sandtable.model.IconSheet;
import org.sandtable.model.view.Scenario;

/** A resource set holds the files of one folder, and nothing else. */
public final class Folders {
    private Folders() {}

    /** The view of a folder whose game file has parsed. */
    public static Scenario scenario(ResourceSet folder) {
        return findScenario(folder).orElseThrow();
    }

    /** The view of whatever has parsed, if that says which game it is. */
    public static Optional<Scenario> findScenario(ResourceSet folder) {
        return roots(folder, Game.class)
                .findFirst()
                .map(game -> Scenario.of(game, roots(folder, Document.class).toList()));
    }

    /** All the art of one kind in an object's folder. */
    public static List<Artwork> artworks(EObject context, EClass kind) {
        return roots(context.eResource().getResourceSet(), IconSheet.class)
                .flatMap(sheet -> sheet.getArtworks().stream())
                .filter(artwork -> kind.isInstance(artwork) && artwork.getName() != null)
                .toList();
    }

    private static <T> Stream<T> roots(ResourceSet folder, Class<T> kind) {
        return folder.getResources().stream()
                .flatMap(resource -> resource.getContents().stream())
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    /** The name, within its folder, of a file that has been read. */
    public static String nameOf(Resource file) {
        return URI.decode(file.getURI().lastSegment());
    }
}
