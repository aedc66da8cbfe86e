package org.sandtable.ui.editors.widgets;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Control;

/** Images that are made when they are first wanted, and last as long as a control. */
public final class ImageCache<K> {
    private final Map<K, Image> images = new HashMap<>();
    private final Function<K, Image> maker;

    public ImageCache(Control owner, Function<K, Image> maker) {
        this.maker = maker;
        owner.addListener(SWT.Dispose, event -> clear());
    }

    public Image get(K key) {
        return images.computeIfAbsent(key, maker);
    }

    public int size() {
        return images.size();
    }

    /** Disposes of them, so none may be on show. */
    public void clear() {
        images.values().forEach(Image::dispose);
        images.clear();
    }
}
