package org.sandtable.scenario.scoping;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.Notifier;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.util.EContentAdapter;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.sandtable.model.Artwork;
import org.sandtable.model.IconSheet;

/** Stays with a folder, and keeps a scope for each kind of art until its files or their art change. */
final class ArtIndex extends EContentAdapter {
    private final Map<EClass, ArtScope> scopes = new ConcurrentHashMap<>();

    private ArtIndex() {}

    /** The art of one kind in an object's folder. */
    static ArtScope scope(EObject context, EClass kind) {
        return of(context.eResource().getResourceSet())
                .scopes
                .computeIfAbsent(kind, unused -> new ArtScope(Folders.artworks(context, kind)));
    }

    private static synchronized ArtIndex of(ResourceSet folder) {
        if (EcoreUtil.getExistingAdapter(folder, ArtIndex.class) instanceof ArtIndex index) {
            return index;
        }
        var index = new ArtIndex();
        folder.eAdapters().add(index);
        return index;
    }

    @Override
    public boolean isAdapterForType(Object type) {
        return type == ArtIndex.class;
    }

    /** What refers to art is not watched, since it changes as each name is resolved. */
    @Override
    protected void addAdapter(Notifier part) {
        if (part instanceof Resource || part instanceof IconSheet || part instanceof Artwork) {
            super.addAdapter(part);
        }
    }

    /** A file also tells of each error that is found in it, which changes no art. */
    @Override
    public void notifyChanged(Notification change) {
        super.notifyChanged(change);
        if (!(change.getNotifier() instanceof Resource)
                || change.getFeatureID(Resource.class) == Resource.RESOURCE__CONTENTS) {
            scopes.clear();
        }
    }
}
