package org.sandtable.workbench.wizards;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Text;
import org.sandtable.exchange.DiskImport;
import org.sandtable.games.NewFolder;

/** What the Import wizard asks when the file is a disk: where the new scenario goes, and whether to play it. */
final class DiskFields {
    private final IWorkspaceRoot workspace = ResourcesPlugin.getWorkspace().getRoot();
    private final FormPage page;
    private final Text folder;
    private final Button play;
    private Path parent = workspace.getLocation().toPath();
    private String name = "";

    DiskFields(FormPage page, boolean playAtFirst) {
        this.page = page;
        folder = page.path("New f&older:", "Bro&wse...", this::browse);
        play = WidgetFactory.button(SWT.CHECK)
                .text("&Play it once it is imported")
                .layoutData(FormPage.wholeWidth().create())
                .create(page.form());
        play.setSelection(playAtFirst);
    }

    void suggestFolderFor(DiskImport disk) {
        name = disk.folderName();
        folder.setText(suggestion());
    }

    private String suggestion() {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? name : name + "-" + number)
                .filter(each -> !workspace.getProject(each).exists() && NewFolder.isFree(parent.resolve(each)))
                .map(parent::resolve)
                .findFirst()
                .orElseThrow()
                .toString();
    }

    private String browse() {
        parent = page.chooseParent(parent);
        return suggestion();
    }

    /** Empty unless it is new or empty. */
    Optional<Path> folder() {
        return FormPage.pathIn(folder, parent).filter(NewFolder::isFree);
    }

    boolean plays() {
        return play.getSelection();
    }
}
