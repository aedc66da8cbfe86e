package org.sandtable.ui.editors.graphical;

import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;
import org.sandtable.model.text.Severity;

/** The platform's small pictures for a problem. */
public final class Severities {
    private Severities() {}

    public static Image image(Severity severity) {
        return JFaceResources.getImage(
                severity == Severity.ERROR ? Dialog.DLG_IMG_MESSAGE_ERROR : Dialog.DLG_IMG_MESSAGE_WARNING);
    }
}
