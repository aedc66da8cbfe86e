package org.sandtable.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.sandtable.compiler.run.Fault;
import org.sandtable.games.BuildException;
import org.sandtable.games.Project;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the commands share. Results go to standard output, and all else to standard error. */
abstract class Subcommand implements Callable<Integer> {
    static final String FOLDER = "A scenario's folder.";

    @Spec
    CommandSpec spec;

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    PrintWriter err() {
        return spec.commandLine().getErr();
    }

    void print(String format, Object... values) {
        out().println(String.format(Locale.ROOT, format, values));
    }

    /** A scenario without errors. Its warnings are printed. */
    Project load(Path folder) throws BuildException {
        Project project = Project.load(folder);
        if (project.hasErrors()) {
            throw new BuildException(project.problems());
        }
        project.problems().forEach(err()::println);
        return project;
    }

    static String describe(Fault fault, long seed, int turn) {
        return fault.position() + ": " + fault.getMessage() + " (seed " + seed + ", turn " + turn + ")";
    }

    void requireUsage(boolean condition, String message) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), message);
        }
    }
}
