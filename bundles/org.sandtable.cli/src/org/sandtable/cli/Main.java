package org.sandtable.cli;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.sandtable.games.BuildException;
import org.sandtable.model.text.SourceException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line. It runs on a flat class path, with neither OSGi nor a display. */
@Command(
        name = "sandtable",
        description = "Designs, plays and exports war games for the TI-99/4A and the Color Computer 3. "
                + "With no command, opens the workbench.",
        version = {"Sandtable 1.0.0", "An independent homage, whose scenarios are reconstructions."},
        scope = ScopeType.INHERIT,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:done", "1:the input is at fault", "2:wrong usage", "3:a fault of Sandtable's"},
        footerHeading = "%nExamples:%n",
        footer = {
            "  sandtable new wargame my-battle",
            "  sandtable export my-battle -o my-battle.dsk",
            "  sandtable simulate --help"
        })
public final class Main {
    static final int INPUT_AT_FAULT = 1;
    private static final int OUR_FAULT = 3;

    private static final List<Class<? extends Subcommand>> COMMANDS = List.of(
            NewCommand.class,
            CheckCommand.class,
            ExportCommand.class,
            RunCommand.class,
            SimulateCommand.class,
            ExplainCommand.class,
            AgentCommand.class,
            ImportCommand.class,
            ListCommand.class,
            CompletionCommand.class);

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @CommandLine.Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Shows the version.")
    boolean version;

    final BufferedReader in;

    private Main(Reader in) {
        this.in = new BufferedReader(in);
    }

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        System.exit(run(
                new InputStreamReader(System.in, StandardCharsets.UTF_8),
                new PrintWriter(System.out, true, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                arguments));
    }

    /** With nothing on standard input. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        return run(Reader.nullReader(), out, err, arguments);
    }

    /** @return the exit status */
    public static int run(Reader in, PrintWriter out, PrintWriter err, String... arguments) {
        try {
            var line = new CommandLine(new Main(in));
            commandsFor(arguments).forEach(line::addSubcommand);
            return line.setOut(out)
                    .setErr(err)
                    .registerConverter(Path.class, Main::pathOf)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, err))
                    .execute(arguments);
        } catch (VirtualMachineError | LinkageError failure) {
            return report(failure, err);
        }
    }

    /** Picocli is slow to read a command's annotations, and only help and completion need them all. */
    private static List<Class<? extends Subcommand>> commandsFor(String... arguments) {
        for (var command : COMMANDS) {
            if (command != CompletionCommand.class
                    && arguments.length > 0
                    && command.getAnnotation(Command.class).name().equals(arguments[0])) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }

    private static Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new CommandLine.TypeConversionException("No file can have this name: " + e.getReason());
        }
    }

    private static int report(Throwable failure, PrintWriter err) {
        if (failure instanceof InputException
                || failure instanceof BuildException
                || failure instanceof SourceException) {
            err.println(failure.getMessage());
            return INPUT_AT_FAULT;
        }
        String place = Arrays.stream(failure.getStackTrace())
                .findFirst()
                .map(frame -> " in " + frame)
                .orElse("");
        err.println("sandtable: this is a fault in Sandtable, not in your files: " + failure + place);
        return OUR_FAULT;
    }
}
