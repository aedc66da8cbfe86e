package org.sandtable.ui.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Shell;
import org.sandtable.games.AtomicFile;
import org.sandtable.lab.report.Csv;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.editors.widgets.FileChooser;

/** Asks for a folder, and writes the findings there. */
final class CsvExport {
    private static final String TITLE = "Export as CSV";

    private CsvExport() {}

    static void ask(Shell shell, Findings findings) {
        var chooser = new FileChooser(shell, "Choose a Folder for the Tables");
        chooser.folder().ifPresent(folder -> {
            var csv = new Csv(findings.runs(), findings.study().sheet(findings.runs()));
            String taken = csv.fileNames().stream()
                    .filter(name -> Files.exists(folder.resolve(name)))
                    .collect(Collectors.joining(", "));
            if (taken.isEmpty() || chooser.confirmReplacing(taken)) {
                Job.create("Writing the lab's tables", (ICoreRunnable) monitor -> write(csv, folder))
                        .schedule();
            }
        });
    }

    private static void write(Csv csv, Path folder) {
        try {
            csv.writeInto(folder);
        } catch (IOException e) {
            Ui.refuse(TITLE, folder + " cannot be written: " + AtomicFile.reasonFor(e) + ".");
        }
    }
}
