package org.sandtable.ui.editors.graphical;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.IGotoMarker;
import org.eclipse.ui.part.MultiPageEditorPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.xtext.resource.XtextResource;
import org.sandtable.model.Document;
import org.sandtable.model.text.Problem;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.ui.editors.TextPages;
import org.sandtable.ui.editors.widgets.Controls;

/** A graphical page and a text page over one document, with one undo history. */
public abstract class GraphicalEditor extends MultiPageEditorPart implements Editing, TextPages.Owner {
    private static final int DESIGN_PAGE = 0;
    private static final int TEXT_PAGE = 1;
    private static final String UNDO = ActionFactory.UNDO.getId();

    private final String pageName;
    private final Consumer<IProject> follower = this::changed;
    private final IResourceChangeListener deletions = this::closeIfDeleted;
    private final IPartListener2 parts = new Attention();
    private final AtomicBoolean stale = new AtomicBoolean(true);
    private final IAction undoTyping = new UndoTyping();
    private ITextEditor text;
    private Notice notice;
    private Design design;
    private Draft draft;
    private Runnable postponed;

    protected GraphicalEditor(String pageName) {
        this.pageName = pageName;
    }

    /** @param parent is filled by its one child */
    protected abstract Design createDesign(Composite parent);

    /** Why the file has no place in such a scenario, as a map has none in Stratego. */
    protected Optional<String> misfit(Scenario scenario) {
        return Optional.empty();
    }

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        super.init(site, input);
        setPartName(input.getName());
    }

    @Override
    protected void createPages() {
        try {
            text = GenericEditor.create();
            setPageText(addPage(text, getEditorInput()), "Text");
        } catch (CoreException e) {
            throw new IllegalStateException("The platform's text editor cannot be made", e);
        }
        if (ScenarioProjects.of(getEditorInput()).isEmpty()) {
            return;
        }
        notice = new Notice(getContainer(), getSite().getPage());
        addPage(DESIGN_PAGE, notice);
        setPageText(DESIGN_PAGE, pageName);
        design = createDesign(notice.body());
        Readings.SHARED.follow(follower);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(deletions, IResourceChangeEvent.POST_CHANGE);
        getSite().getPage().addPartListener(parts);
        setActivePage(DESIGN_PAGE);
    }

    private boolean showsDesign() {
        return notice != null && !notice.isDisposed() && getActivePage() == DESIGN_PAGE;
    }

    private void closeIfDeleted(IResourceChangeEvent event) {
        IResourceDelta own = event.getDelta().findMember(file().getFullPath());
        if (own != null && own.getKind() == IResourceDelta.REMOVED && (own.getFlags() & IResourceDelta.MOVED_TO) == 0) {
            later(this::closeIfSaved);
        }
    }

    private void closeIfSaved() {
        if (!isDirty()) {
            getSite().getPage().closeEditor(this, false);
        }
    }

    private void changed(IProject scenario) {
        if (scenario.equals(file().getProject()) && !stale.getAndSet(true)) {
            later(this::refreshIfSeen);
        }
    }

    private void later(Runnable step) {
        Controls.later(notice, step);
    }

    private void refreshIfSeen() {
        if (showsDesign() && getSite().getPage().isPartVisible(this)) {
            refresh();
        }
    }

    private void refresh() {
        if (!file().getProject().isAccessible() || !stale.getAndSet(false)) {
            return;
        }
        ScenarioFolder folder = Readings.SHARED.of(file().getProject());
        Optional<Scenario> scenario = folder.uncheckedScenario();
        Optional<XtextResource> own = folder.resource(file().getName()).filter(unused -> !isInSubfolder());
        if (scenario.isEmpty()) {
            Problem error = folder.problems().stream()
                    .filter(Problem::isError)
                    .findFirst()
                    .orElseThrow();
            notice.pointAt(file().getProject(), error);
        } else if (own.isEmpty()) {
            notice.say("This file is not in the scenario's own folder, so it is no part of it.");
        } else {
            misfit(scenario.get()).ifPresentOrElse(notice::say, () -> {
                notice.clear();
                draft = new Draft(folder, scenario.get(), (Document)
                        own.get().getContents().get(0));
                design.show(draft);
            });
        }
    }

    private boolean isInSubfolder() {
        return !file().getParent().equals(file().getProject());
    }

    @Override
    public IFile file() {
        return Adapters.adapt(getEditorInput(), IFile.class);
    }

    @Override
    public Draft draft() {
        refresh();
        return draft;
    }

    @Override
    public void apply(Edit edit) {
        // Offsets in a model that no longer matches the text would garble it.
        if (!stale.get() && notice.isClear()) {
            Buffers.apply(file().getProject(), edit, file());
        }
        refresh();
    }

    @Override
    public void postpone(Runnable commit) {
        swapUndo(textAction(UNDO), undoTyping);
        postponed = commit;
        firePropertyChange(PROP_DIRTY);
    }

    @Override
    public void commit() {
        Runnable due = postponed;
        if (due != null) {
            postponed = null;
            swapUndo(undoTyping, textAction(UNDO));
            due.run();
            firePropertyChange(PROP_DIRTY);
        }
    }

    /** Editors of one kind share their action bars, so by now Undo may be another's. */
    private void swapUndo(IAction old, IAction replacement) {
        IActionBars bars = getEditorSite().getActionBars();
        if (bars.getGlobalActionHandler(UNDO) == old) {
            bars.setGlobalActionHandler(UNDO, replacement);
            bars.updateActionBars();
        }
    }

    @Override
    public void handle(String commandId, Control control, Runnable handler) {
        new FocusHandler(getSite().getService(IHandlerService.class), commandId, handler).follow(control);
    }

    @Override
    public void status(String message) {
        getEditorSite().getActionBars().getStatusLineManager().setMessage(LegacyActionTools.escapeMnemonics(message));
    }

    public void showDesign() {
        setActivePage(DESIGN_PAGE);
    }

    /** The text page's Undo or Redo, whose history the graphical page shares. */
    IAction textAction(String id) {
        return text.getAction(id);
    }

    @Override
    public void showText() {
        if (showsDesign()) {
            setActivePage(TEXT_PAGE);
        }
    }

    @Override
    protected void pageChange(int page) {
        commit();
        status("");
        if (showsDesign()) {
            refresh();
        }
        super.pageChange(page);
        if (showsDesign() && getSite().getPage().getActivePart() == this) {
            setFocus();
        }
    }

    @Override
    public void setFocus() {
        if (showsDesign() && notice.isClear()) {
            design.setFocus();
        } else {
            super.setFocus();
        }
    }

    /** The text page follows its file when that is renamed, or saved under another name. */
    @Override
    protected void handlePropertyChange(int property) {
        if (property == PROP_INPUT && !text.getEditorInput().equals(getEditorInput())) {
            setInput(text.getEditorInput());
            setPartName(getEditorInput().getName());
            ScenarioProjects.of(getEditorInput())
                    .filter(unused -> notice != null)
                    .ifPresent(this::changed);
        }
        super.handlePropertyChange(property);
    }

    @Override
    public boolean isDirty() {
        return postponed != null || super.isDirty();
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        commit();
        text.doSave(monitor);
    }

    @Override
    public boolean isSaveAsAllowed() {
        return true;
    }

    @Override
    public void doSaveAs() {
        commit();
        text.doSaveAs();
    }

    /** The text page notices an outside edit only if the active part adapts to it. */
    @Override
    public <T> T getAdapter(Class<T> type) {
        if (type == IGotoMarker.class) {
            return type.cast((IGotoMarker) marker -> {
                showText();
                IDE.gotoMarker(text, marker);
            });
        }
        if (ITextEditor.class.isAssignableFrom(type) && type.isInstance(text)) {
            return type.cast(text);
        }
        return super.getAdapter(type);
    }

    @Override
    public void dispose() {
        Readings.SHARED.leave(follower);
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(deletions);
        getSite().getPage().removePartListener(parts);
        super.dispose();
    }

    /** Postponed typing is the last step, though the history does not have it yet. */
    private final class UndoTyping extends Action {
        UndoTyping() {
            super("&Undo Typing");
        }

        @Override
        public void run() {
            Draft before = draft();
            commit();
            if (draft() != before) {
                textAction(UNDO).run();
            }
        }
    }

    /** A hidden page waits to catch up until it is seen. */
    private final class Attention implements IPartListener2 {
        @Override
        public void partVisible(IWorkbenchPartReference part) {
            later(GraphicalEditor.this::refreshIfSeen);
        }

        @Override
        public void partDeactivated(IWorkbenchPartReference part) {
            if (part.getPart(false) == GraphicalEditor.this) {
                later(GraphicalEditor.this::commit);
            }
        }
    }
}
