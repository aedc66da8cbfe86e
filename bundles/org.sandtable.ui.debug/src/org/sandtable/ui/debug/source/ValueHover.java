package org.sandtable.ui.debug.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.sandtable.debug.code.SourceShape;
import org.sandtable.debug.values.ExpressionException;
import org.sandtable.debug.values.StackFrame;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.editors.text.CharacterHover;

/** Shows the value of the variable under the pointer, while the game is suspended. */
public final class ValueHover extends CharacterHover {

    @Override
    protected Optional<String> at(IDocument document, int offset) {
        return Debugger.current().flatMap(game -> Sources.inputOf(document)
                .flatMap(input -> Sources.runningFile(input, game))
                .flatMap(file -> valueAt(framesIn(file, game), document.get(), offset)));
    }

    private static List<StackFrame> framesIn(Path file, Debuggee game) {
        return game.suspension().stream()
                .flatMap(now -> now.frames().stream())
                .filter(frame -> frame.position()
                        .filter(place -> place.file().equals(file))
                        .isPresent())
                .toList();
    }

    /** A name in a function that is not under way has no value, whatever a running function calls by that name. */
    private static Optional<String> valueAt(List<StackFrame> frames, String text, int offset) {
        var shape = new SourceShape(text);
        return shape.mentionAt(offset).flatMap(mention -> {
            Optional<String> function = shape.functionAt(mention.line());
            return frames.stream()
                    .filter(frame -> function.map(frame.function()::equals).orElse(true))
                    .findFirst()
                    .flatMap(frame -> describe(mention.expression(), frame));
        });
    }

    private static Optional<String> describe(String expression, StackFrame frame) {
        try {
            return Optional.of(frame.evaluate(expression).toString());
        } catch (ExpressionException noValue) {
            return Optional.empty();
        }
    }

    /** With no presenter, so that a value is never taken for HTML. */
    @Override
    public IInformationControlCreator getHoverControlCreator() {
        return shell -> new DefaultInformationControl(shell, (String) null, null);
    }
}
