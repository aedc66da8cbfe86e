package org.sandtable.ui.editors.widgets;

import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.sandtable.model.text.Severity;

/** The pictures that the Problems view has for a problem. */
public final class Severities {
    private Severities() {}

    public static Image image(Severity severity) {
        return PlatformUI.getWorkbench()
                .getSharedImages()
                .getImage(
                        severity == Severity.ERROR
                                ? ISharedImages.IMG_OBJS_ERROR_TSK
                                : ISharedImages.IMG_OBJS_WARN_TSK);
    }
}
