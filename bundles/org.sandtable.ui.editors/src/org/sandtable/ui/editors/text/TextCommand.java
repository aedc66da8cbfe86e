package org.sandtable.ui.editors.text;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.IEditorStatusLine;
import org.sandtable.scenario.assist.OutlineEntry;
import org.sandtable.scenario.assist.Symbol;
import org.sandtable.scenario.assist.Typing;
import org.sandtable.scenario.edit.EditRefused;

/** A command of the Source or the Navigate menu. A refusal shows in the status line, as the platform's do. */
public abstract class TextCommand extends AbstractHandler {
    abstract void run(TextPage page) throws EditRefused, PartInitException;

    @Override
    public final Object execute(ExecutionEvent event) throws ExecutionException {
        IEditorPart part = HandlerUtil.getActiveEditorChecked(event);
        try {
            run(TextPage.of(part).orElseThrow(() -> new EditRefused("This file is no part of a scenario")));
        } catch (EditRefused e) {
            Optional.ofNullable(Adapters.adapt(part, IEditorStatusLine.class))
                    .ifPresent(line -> line.setMessage(true, e.getMessage(), null));
        } catch (PartInitException e) {
            throw new ExecutionException(e.getMessage(), e);
        }
        return null;
    }

    public static final class Format extends TextCommand {
        @Override
        void run(TextPage page) throws EditRefused {
            page.ownFile().apply(page.assistant().format());
        }
    }

    public static final class ToggleComment extends TextCommand {
        @Override
        void run(TextPage page) throws EditRefused {
            Subject.OwnFile own = page.ownFile();
            ITextSelection lines = page.selection();
            own.apply(Typing.toggleComment(
                    own.file().getName(), page.document().get(), lines.getOffset(), lines.getLength()));
        }
    }

    public static final class Rename extends TextCommand {
        @Override
        void run(TextPage page) throws EditRefused {
            Symbol symbol = page.symbol();
            // What can have no other name is refused before a name is asked for.
            symbol.rename(symbol.name());
            String prompt = "New name for '" + symbol.name() + "', in all the scenario's files:";
            var dialog =
                    new InputDialog(page.shell(), "Rename", prompt, symbol.name(), name -> objection(symbol, name));
            if (dialog.open() == Window.OK) {
                // A file may have changed on disk while the dialog was open.
                page.ownFile().apply(page.symbol().rename(dialog.getValue()));
            }
        }

        private static String objection(Symbol symbol, String name) {
            try {
                symbol.rename(name);
                return null;
            } catch (EditRefused e) {
                return e.getMessage();
            }
        }
    }

    public static final class FindReferences extends TextCommand {
        @Override
        void run(TextPage page) throws EditRefused, PartInitException {
            Symbol symbol = page.symbol();
            ((ReferencesView) page.part().getSite().getPage().showView(ReferencesView.ID)).show(page.subject(), symbol);
        }
    }

    public static final class QuickOutline extends TextCommand {
        @Override
        void run(TextPage page) throws EditRefused {
            var dialog = new ElementListSelectionDialog(
                    page.shell(),
                    LabelProvider.createTextImageProvider(
                            entry -> OutlinePage.labelOf(entry).getString(),
                            entry -> Glyphs.of(((OutlineEntry) entry).category())));
            dialog.setTitle("Quick Outline");
            dialog.setMessage("Go to (* stands for anything):");
            dialog.setHelpAvailable(false);
            dialog.setElements(page.assistant().outline().toArray());
            if (dialog.open() == Window.OK) {
                page.select((OutlineEntry) dialog.getFirstResult());
            }
        }
    }
}
