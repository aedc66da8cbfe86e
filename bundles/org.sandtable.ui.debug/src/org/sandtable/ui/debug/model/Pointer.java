package org.sandtable.ui.debug.model;

import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sandtable.ui.debug.source.Sources;

/**
 * The arrow beside the line of the selected call, for the UI thread. The platform's own is taken away by a job that may
 * run after the next stop has been shown; this one comes and goes in the order of the session's events.
 */
final class Pointer {
    private Runnable removal = () -> {};

    void show(ITextEditor editor, OrdersFrame frame) {
        hide();
        IRegion line = Sources.regionOf(editor, frame.getLineNumber());
        var arrow = new Annotation(
                frame == frame.getThread().getTopStackFrame()
                        ? IDebugUIConstants.ANNOTATION_TYPE_INSTRUCTION_POINTER_CURRENT
                        : IDebugUIConstants.ANNOTATION_TYPE_INSTRUCTION_POINTER_SECONDARY,
                false,
                frame.call().toString());
        IAnnotationModel ruler = editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
        ruler.addAnnotation(arrow, new Position(line.getOffset(), line.getLength()));
        removal = () -> ruler.removeAnnotation(arrow);
        editor.selectAndReveal(line.getOffset(), 0);
    }

    void hide() {
        removal.run();
        removal = () -> {};
    }
}
