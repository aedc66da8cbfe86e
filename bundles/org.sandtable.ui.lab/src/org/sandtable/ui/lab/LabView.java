package org.sandtable.ui.lab;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.ui.part.ViewPart;
import org.sandtable.lab.report.Words;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.editors.ScenarioProjects;

/** Runs one study at a time, and shows its results as they grow. */
public final class LabView extends ViewPart {
    public static final String ID = "org.sandtable.ui.lab.view";

    private static final int REFRESH_MILLIS = 400;
    private static final int PAUSE_FACTOR = 4;
    private static final int FORM_WIDTH = 270;

    private QuestionForm form;
    private ResultsPane results;
    private Button run;
    private Button pin;
    private Button export;
    private ProgressBar progress;
    private Label status;
    private Optional<LabJob> job = Optional.empty();
    private Optional<Findings> findings = Optional.empty();

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(parent);
        var scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        GridDataFactory.fillDefaults().hint(FORM_WIDTH, 0).grab(false, true).applyTo(scroller);
        var column = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(10, 10).spacing(0, 8).applyTo(column);
        scroller.setContent(column);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        form = new QuestionForm(column, () -> {
            column.layout(true, true);
            scroller.setMinHeight(column.computeSize(FORM_WIDTH, SWT.DEFAULT).y);
        });
        createControls(column);
        results = new ResultsPane(parent);
        ScenarioProjects.atHand().ifPresentOrElse(form::choose, form::refresh);
        // The scenario may have been edited while the lab was behind.
        parent.addListener(SWT.Activate, event -> form.refresh());
        showState("");
    }

    private void createControls(Composite column) {
        GridDataFactory wide = GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT);
        run = button(column, "Run", "Plays the scenario as its editors have it, saved or not", this::runOrStop);
        progress = new ProgressBar(column, SWT.SMOOTH);
        status = new Label(column, SWT.NONE);
        pin = button(column, "Pin This Run", "Keeps this version, to compare later ones with", this::pin);
        export = button(
                column,
                "Export as CSV...",
                "Writes every table into a folder",
                () -> CsvExport.ask(getSite().getShell(), findings.orElseThrow()));
        List.of(run, progress, status, pin, export).forEach(wide::applyTo);
    }

    private static Button button(Composite parent, String text, String tip, Runnable effect) {
        return WidgetFactory.button(SWT.PUSH)
                .text(text)
                .tooltip(tip)
                .onSelect(event -> effect.run())
                .create(parent);
    }

    void choose(IProject scenario) {
        form.choose(scenario);
    }

    private void runOrStop() {
        if (job.isPresent()) {
            job.get().cancel();
            return;
        }
        form.question().ifPresent(question -> {
            var started = new LabJob(question);
            job = Optional.of(started);
            started.addJobChangeListener(IJobChangeListener.onDone(event -> Ui.later(() -> finish(started))));
            started.schedule();
            progress.setSelection(0);
            showState("Compiling...");
            follow(started, REFRESH_MILLIS);
        });
    }

    /** Millions of games take a while to chart, so the pauses grow with that. */
    private void follow(LabJob running, int pause) {
        run.getDisplay().timerExec(pause, () -> {
            if (!run.isDisposed() && job.equals(Optional.of(running))) {
                long start = System.nanoTime();
                running.findings().ifPresent(found -> show(found, ""));
                follow(
                        running,
                        REFRESH_MILLIS + PAUSE_FACTOR * (int) TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
            }
        });
    }

    private void finish(LabJob finished) {
        if (!run.isDisposed()) {
            job = Optional.empty();
            finished.findings()
                    .ifPresentOrElse(
                            found -> show(found, found.played() < found.wanted() ? "Stopped at " : "Done: "),
                            () -> showState(""));
        }
    }

    private void show(Findings found, String state) {
        findings = Optional.of(found);
        results.show(found);
        progress.setSelection((int) ((long) progress.getMaximum() * found.played() / found.wanted()));
        showState(Words.format("%s%,d of %s", state, found.played(), Words.games(found.wanted())));
    }

    private void showState(String state) {
        status.setText(state);
        run.setText(job.isPresent() ? "Stop" : "Run");
        pin.setEnabled(findings.isPresent());
        export.setEnabled(findings.isPresent());
    }

    private void pin() {
        form.pin(findings.orElseThrow().subject().variant());
    }

    @Override
    public void setFocus() {
        run.setFocus();
    }

    @Override
    public void dispose() {
        job.ifPresent(Job::cancel);
        super.dispose();
    }
}
