package org.sandtable.workbench.wizards;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.sandtable.exchange.DiskImport;
import org.sandtable.exchange.ImportKind;
import org.sandtable.exchange.ImportOptions;
import org.sandtable.exchange.ImportPlan;
import org.sandtable.exchange.Importer;
import org.sandtable.exchange.MapTooLarge;
import org.sandtable.games.BuildException;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.widgets.LastFolder;

/** Asks which file goes into which scenario, and tries the import in the background after every change. */
final class ImportPage extends FormPage {
    private static final long QUIET_MILLISECONDS = 200;
    private static final int MOST_SLOT_OR_MAP_DIGITS = 3;

    /** In the order of {@link ImportKind}, after the choice that leaves it open. */
    private static final List<String> KINDS =
            List.of("Whatever suits the file", "Unit icons", "Terrain icons", "Splash picture", "Map", "Forces");

    private final Optional<IProject> initial;
    private final Optional<Path> initialFile;
    private final boolean playAtFirst;
    private Text file;
    private Combo kind;
    private Text slot;
    private Text mapNumber;
    private List<Control> scenarioRows;
    private DiskFields diskFields;
    private List<Control> diskRows;
    private ImportPreview preview;
    private Text report;
    private Job trial;
    private Optional<OpenDisk> disk = Optional.empty();

    record OpenDisk(Path file, DiskImport contents) {}

    ImportPage(Optional<IProject> initial, Optional<Path> initialFile, boolean playAtFirst) {
        super(
                "Import",
                "Bring in a PNG picture, a CSV spreadsheet, a Tiled map, a Magellan file or an exported disk.",
                "import-banner");
        this.initial = initial;
        this.initialFile = initialFile;
        this.playAtFirst = playAtFirst;
    }

    @Override
    Control createFields() {
        file = path("Fil&e:", this::browse);
        initialFile.map(Path::toString).ifPresent(file::setText);
        scenarioRows = madeBy(() -> {
            scenarioChoice("Into &scenario:", initial);
            kind = choice("Import &as:", KINDS);
            slot = number("First s&lot:", "The first that is free");
            mapNumber = number("&Map number:", "For a Magellan file with several maps");
        });
        diskRows = madeBy(() -> diskFields = new DiskFields(this, playAtFirst));
        askAboutDisk(initialFile.isPresent());
        preview = new ImportPreview(form(), this::tryOut);
        wholeWidth().grab(true, true).hint(660, 340).applyTo(preview.control());
        report = new Text(form(), SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
        wholeWidth().hint(660, 5 * report.getLineHeight()).applyTo(report);
        return file;
    }

    private Text number(String label, String hint) {
        Text field = text(label);
        field.setMessage(hint);
        field.setTextLimit(MOST_SLOT_OR_MAP_DIGITS);
        field.addListener(SWT.Verify, event -> event.doit = event.text.matches("[0-9]*"));
        return field;
    }

    private String browse() {
        var dialog = new FileDialog(getShell(), SWT.OPEN);
        dialog.setFilterPath(LastFolder.get().toString());
        return dialog.open();
    }

    Optional<Path> file() {
        return pathIn(file, LastFolder.get()).filter(Files::isRegularFile);
    }

    ImportOptions options() {
        return new ImportOptions(
                Optional.of(kind.getSelectionIndex() - 1)
                        .filter(index -> index >= 0)
                        .map(index -> ImportKind.values()[index]),
                numberIn(slot),
                preview.crop(),
                numberIn(mapNumber));
    }

    private static Optional<Integer> numberIn(Text field) {
        return Optional.of(field.getText()).filter(text -> !text.isEmpty()).map(Integer::valueOf);
    }

    /** Empty unless the file is a disk with a scenario on it. */
    Optional<OpenDisk> disk() {
        return disk;
    }

    DiskFields diskFields() {
        return diskFields;
    }

    private void askAboutDisk(boolean isDisk) {
        include(scenarioRows, !isDisk);
        include(diskRows, isDisk);
    }

    @Override
    void changed() {
        disk = disk.filter(open -> file().equals(Optional.of(open.file())));
        if (disk.isPresent()) {
            showFault(
                    diskFields.folder().isEmpty()
                            ? Optional.of("Name a folder that is new or empty.")
                            : Optional.empty());
        } else {
            preview.clear();
            tryOut();
        }
    }

    private void tryOut() {
        Optional.ofNullable(trial).ifPresent(Job::cancel);
        report.setText("");
        setPageComplete(false);
        if (file().isEmpty()) {
            setErrorMessage(file.getText().isBlank() ? null : "There is no such file.");
            return;
        }
        setErrorMessage(null);
        report.setText("Trying the import...");
        Optional<IProject> scenario = scenario();
        Path source = file().get();
        ImportOptions options = options();
        Display display = file.getDisplay();
        trial = Job.createSystem("Trying the import", (ICoreRunnable) monitor -> {
            Runnable outcome = outcome(source, scenario, options);
            display.asyncExec(() -> {
                if (!monitor.isCanceled()
                        && !report.isDisposed()
                        && file().equals(Optional.of(source))
                        && options.equals(options())) {
                    outcome.run();
                }
            });
        });
        trial.schedule(QUIET_MILLISECONDS);
    }

    /** What to show, once back on the UI thread. */
    private Runnable outcome(Path source, Optional<IProject> scenario, ImportOptions options) {
        try {
            if (DiskImport.recognises(source)) {
                var open = new OpenDisk(source, DiskImport.read(source));
                return () -> showDisk(open);
            }
        } catch (SourceException e) {
            return () -> showRefusal(List.of(e.problem()));
        }
        Runnable outcome = scenario.isEmpty()
                ? () -> setErrorMessage("There is no open scenario to import into.")
                : outcome(source, Buffers.read(scenario.get()), options);
        return () -> {
            askAboutDisk(false);
            outcome.run();
        };
    }

    private void showDisk(OpenDisk open) {
        disk = Optional.of(open);
        askAboutDisk(true);
        Optional<Scenario> scenario = open.contents().scenario();
        scenario.ifPresent(preview::showWhole);
        showReport(Stream.of(
                scenario.map(sound -> "This disk carries \"" + sound.title() + "\", which becomes a new scenario.")
                        .orElse("The scenario on this disk has errors, which you can mend once it is imported."),
                "Its files: " + String.join(", ", open.contents().fileNames())));
        diskFields.suggestFolderFor(open.contents());
        changed();
    }

    private Runnable outcome(Path source, ScenarioFolder folder, ImportOptions options) {
        try {
            ImportPlan plan = Importer.plan(source, folder, options);
            return () -> showPlan(plan, folder.scenario().orElseThrow());
        } catch (MapTooLarge large) {
            return () -> {
                preview.showLargeMap(large, folder.scenario().orElseThrow());
                tryOut();
            };
        } catch (SourceException e) {
            return () -> showRefusal(List.of(e.problem()));
        } catch (BuildException e) {
            return () -> showRefusal(e.problems());
        }
    }

    private void showPlan(ImportPlan plan, Scenario before) {
        if (preview.crop().isEmpty()) {
            preview.showResult(plan, before);
        }
        showReport(Stream.concat(
                plan.report().warnings().stream().map(warning -> "Note: " + describe(warning)),
                plan.report().changes().stream()));
        showFault(Optional.empty());
    }

    void showRefusal(List<Problem> problems) {
        showReport(problems.stream().map(ImportPage::describe));
        showFault(Optional.of(inOurWords(problems.get(0).message()) + "."));
    }

    private void showReport(Stream<String> lines) {
        Stream<String> crop = preview.crop().stream()
                .map(corner -> "This map is too large, so only the part in the frame is taken, from " + corner
                        + ". Drag the frame.");
        report.setText(Stream.concat(crop, lines).collect(Collectors.joining("\n")));
    }

    private static String describe(Problem problem) {
        String place = problem.line() > 1 ? problem.file().getFileName() + ", line " + problem.line() + ": " : "";
        return place + inOurWords(problem.message());
    }

    /** The importer names the command line's options. */
    private static String inOurWords(String message) {
        String text = message.replace("--slot", "First slot").replace("--map", "Map number");
        for (ImportKind each : ImportKind.values()) {
            text = text.replace("--as " + each, "\"" + KINDS.get(each.ordinal() + 1) + "\"");
        }
        return text;
    }
}
