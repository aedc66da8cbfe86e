package org.sandtable.ui.editors.game;

import java.util.Arrays;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Severity;
import org.sandtable.scenario.syntax.Wording;
import org.sandtable.ui.editors.widgets.Severities;

/** What makes the form a front page: the way to the game, and to the scenario's other files. */
final class FrontSection {
    private final Sheet sheet;
    private final Links links;
    private final Composite files;
    private final ResourceManager images;
    private List<Entry> entries = List.of();

    private record Entry(IFile file, long errors) {
        String text() {
            return file.getName() + (errors == 0 ? "" : " (" + Wording.count(errors, "error") + ")");
        }
    }

    FrontSection(Sheet sheet) {
        this.sheet = sheet;
        links = new Links(sheet.editing());
        Composite section = sheet.section("Play and design");
        Composite actions = flow(section, "Game");
        sheet.link(actions, "Run", links::run);
        sheet.link(actions, "Export a disk", links::exportDisk);
        files = flow(section, "Files");
        images = new LocalResourceManager(JFaceResources.getResources(), files);
        var messages = new Messages(sheet, section, 2);
        sheet.onShow(scenario -> {
            showFiles();
            List<Problem> placed = sheet.problemsBesideFields(scenario);
            messages.show(sheet.problems().stream()
                    .filter(problem -> !placed.contains(problem))
                    .filter(problem -> entries.stream().noneMatch(entry -> isIn(entry.file(), problem)))
                    .toList());
        });
    }

    private Composite flow(Composite section, String caption) {
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .applyTo(sheet.toolkit().createLabel(section, caption));
        Composite flow = sheet.toolkit().createComposite(section);
        RowLayoutFactory.fillDefaults().spacing(10).applyTo(flow);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(flow);
        return flow;
    }

    private void showFiles() {
        List<Entry> now = links.otherFiles().stream()
                .map(file -> new Entry(
                        file,
                        sheet.problems().stream()
                                .filter(problem -> problem.isError() && isIn(file, problem))
                                .count()))
                .toList();
        if (!now.equals(entries)) {
            entries = now;
            Arrays.stream(files.getChildren()).forEach(Control::dispose);
            for (Entry entry : now) {
                var link = sheet.link(
                        files, LegacyActionTools.escapeMnemonics(entry.text()), () -> links.open(entry.file()));
                link.setImage(entry.errors() > 0 ? Severities.image(Severity.ERROR) : iconOf(entry.file()));
            }
        }
    }

    private Image iconOf(IFile file) {
        return images.get(PlatformUI.getWorkbench()
                .getEditorRegistry()
                .getImageDescriptor(file.getName(), IDE.guessContentType(file)));
    }

    private static boolean isIn(IFile file, Problem problem) {
        return problem.file().endsWith(file.getName());
    }
}
