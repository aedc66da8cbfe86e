package org.sandtable.ui.editors.text;

import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.ui.editors.text.StorageDocumentProvider;
import org.eclipse.ui.texteditor.ResourceMarkerAnnotationModel;

/** Gives {@link ReadOnlyOrders} a document that knows its origin, and a ruler that can show breakpoints. */
public final class ReadOnlyDocuments extends StorageDocumentProvider {
    private static final class OrdersDocument extends Document {
        private final ReadOnlyOrders orders;

        OrdersDocument(ReadOnlyOrders orders) {
            super(orders.text());
            this.orders = orders;
        }
    }

    /** What a document shows, for extensions such as hovers that are given no editor. Empty for a file's document. */
    public static Optional<ReadOnlyOrders> originOf(IDocument document) {
        return document instanceof OrdersDocument shown ? Optional.of(shown.orders) : Optional.empty();
    }

    @Override
    protected IDocument createDocument(Object input) {
        return new OrdersDocument((ReadOnlyOrders) input);
    }

    @Override
    protected IAnnotationModel createAnnotationModel(Object input) {
        String path = ((ReadOnlyOrders) input).path();
        return new ResourceMarkerAnnotationModel(ResourcesPlugin.getWorkspace().getRoot()) {
            @Override
            protected boolean isAcceptable(IMarker marker) {
                return super.isAcceptable(marker) && path.equals(marker.getAttribute(ReadOnlyOrders.MARKER_PATH, ""));
            }
        };
    }
}
