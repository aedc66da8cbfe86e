package org.sandtable.ui.debug.change;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sandtable.debug.change.OpponentCopy;
import org.sandtable.debug.code.SourceShape;
import org.sandtable.games.BuildException;
import org.sandtable.games.BuiltIns;
import org.sandtable.games.Project;
import org.sandtable.model.text.SourceText;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.Replacement;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.debug.breakpoints.SourceBreakpoint;
import org.sandtable.ui.debug.model.OrdersFrame;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.Refusal;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.ui.editors.text.ReadOnlyOrders;

/** Gives a scenario its own copy of a built-in opponent, and carries on there with the caret and the breakpoints. */
public final class CopyOpponent extends AbstractHandler {
    static final String TITLE = "Copy the Built-in Opponent";

    @Override
    public Object execute(ExecutionEvent event) {
        run();
        return null;
    }

    static void run() {
        Optional<IProject> scenario = ScenarioProjects.of(Ui.page().getSelection())
                .or(() -> Debugger.current().flatMap(Debuggee::scenario))
                .or(ScenarioProjects::atHand);
        if (scenario.isEmpty()) {
            Ui.refuse(TITLE, "Right-click a scenario in the Project Explorer, and choose this command there.");
            return;
        }
        try {
            copyInto(scenario.get());
        } catch (BuildException e) {
            Refusal.explain(Ui.page().getWorkbenchWindow(), TITLE, scenario.get(), e.problems());
        } catch (EditRefused e) {
            Ui.refuse(TITLE, e.getMessage());
        } catch (CoreException e) {
            Ui.report(e);
        }
    }

    /** The name of the built-in opponent that an editor shows. */
    static Optional<String> builtInOpponentIn(IEditorPart editor) {
        if (editor != null
                && editor.getEditorInput() instanceof ReadOnlyOrders orders
                && ReadOnlyOrders.builtIn(orders.path()).isPresent()) {
            var shape = new SourceShape(orders.text());
            return shape.moduleName().filter(any -> shape.isOpponent());
        }
        return Optional.empty();
    }

    private static void copyInto(IProject scenario) throws BuildException, EditRefused, CoreException {
        Project project = Project.load(ScenarioProjects.folderOf(scenario), Buffers.unsavedTexts(scenario));
        var builtIns = new BuiltIns(project.edition().game());
        Optional<Debuggee> game =
                Debugger.current().filter(each -> each.scenario().equals(Optional.of(scenario)));
        String opponent = builtInOpponentIn(Ui.page().getActiveEditor())
                .filter(builtIns.opponents()::contains)
                .or(() -> game.map(each -> each.session().players())
                        .flatMap(players -> players.red().or(players::blue)))
                .orElse(project.defaultOpponent());

        Edit edit = OpponentCopy.edit(project, opponent);
        Buffers.apply(scenario, edit);
        for (String name : builtIns.opponents()) {
            SourceText original = builtIns.find(name).orElseThrow();
            for (Replacement added : edit.replacements()) {
                if (added.text().equals(original.text())) {
                    moveOver(original, scenario.getFile(added.file()), game);
                }
            }
        }
        IDE.saveAllEditors(edit.files().stream().map(scenario::getFile).toArray(IResource[]::new), false);
        IDE.openEditor(Ui.page(), scenario.getFile(edit.files().get(0)));
    }

    private static void moveOver(SourceText builtIn, IFile copy, Optional<Debuggee> game) throws CoreException {
        var original = ReadOnlyOrders.of(builtIn);
        var editor = (ITextEditor) IDE.openEditor(Ui.page(), copy);
        editor.doSave(null);
        game.ifPresent(each -> each.standIn(copy, builtIn.file()));
        if (DebugUITools.getDebugContext() instanceof OrdersFrame frame
                && frame.source().equals(Optional.of(editor.getEditorInput()))) {
            frame.showSource();
        }
        SourceBreakpoint.moveAll(original, copy);
        if (Ui.page().findEditor(original) instanceof ITextEditor old) {
            var place = (ITextSelection) old.getSelectionProvider().getSelection();
            Ui.page().closeEditor(old, false);
            editor.selectAndReveal(place.getOffset(), place.getLength());
        }
    }
}
