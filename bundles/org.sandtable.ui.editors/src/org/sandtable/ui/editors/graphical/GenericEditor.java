package org.sandtable.ui.editors.graphical;

import java.util.Arrays;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.texteditor.ITextEditor;

/** The platform's generic editor, whose class is internal, and so is reached through its extension. */
final class GenericEditor {
    private static final String ID = "org.eclipse.ui.genericeditor.GenericEditor";

    private GenericEditor() {}

    static ITextEditor create() throws CoreException {
        return (ITextEditor)
                Arrays.stream(Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.editors"))
                        .filter(editor -> ID.equals(editor.getAttribute("id")))
                        .findFirst()
                        .orElseThrow()
                        .createExecutableExtension("class");
    }
}
