package org.sandtable.ui.editors.text;

import java.util.Arrays;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.sandtable.orders.ide.OrdersAssistant;
import org.sandtable.scenario.assist.Typing;
import org.sandtable.scenario.ide.ScenarioAssistant;

/** Indents new lines and closing braces as they are typed. */
public abstract class Indenting implements IAutoEditStrategy {
    private final Typing typing;

    public static final class InScenarios extends Indenting {
        public InScenarios() {
            super(ScenarioAssistant.TYPING);
        }
    }

    public static final class InOrders extends Indenting {
        public InOrders() {
            super(OrdersAssistant.TYPING);
        }
    }

    private Indenting(Typing typing) {
        this.typing = typing;
    }

    @Override
    public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
        boolean isEnter = Arrays.asList(document.getLegalLineDelimiters()).contains(command.text);
        if (isEnter || "}".equals(command.text)) {
            String text = new StringBuilder(document.get())
                    .delete(command.offset, command.offset + command.length)
                    .toString();
            Typing.Keystroke stroke =
                    isEnter ? typing.enter(text, command.offset) : typing.closingBrace(text, command.offset);
            command.offset = stroke.offset();
            command.length += stroke.length();
            command.text = stroke.text();
            if (stroke.caret() < stroke.text().length()) {
                command.caretOffset = stroke.offset() + stroke.caret();
                command.shiftsCaret = false;
            }
        }
    }
}
