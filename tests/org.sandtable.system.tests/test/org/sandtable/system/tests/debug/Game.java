package org.sandtable.system.tests.debug;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import org.sandtable.compiler.Seating;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.games.Build;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.system.tests.Checkout;

/** Each game with a small opponent, {@code probe}, whose lines have the same names in both. */
public enum Game {
    STRATEGO("stratego", "chooseMove"),
    WARGAME("invasion-north", "move");

    public static final long SEED = 7;
    public static final Seating PROBES = Seating.of("probe", "probe");
    private static final String FILE = "probe.orders";

    /** The function in which it decides. */
    final String decider;

    private final Path folder;
    private final Supplier<Project> project = Suppliers.memoize(() -> project(source()));

    Game(String scenario, String decider) {
        folder = Checkout.scenario(scenario);
        this.decider = decider;
    }

    public String source() {
        try (InputStream in = Game.class.getResourceAsStream(name().toLowerCase(Locale.ROOT) + ".orders")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The source with another statement on a named line. */
    public String sourceWith(String line, String statement) {
        return source().replaceFirst("(?m)^.*// @" + line + "$", Matcher.quoteReplacement(statement + " // @" + line));
    }

    public Path folder() {
        return folder;
    }

    Path file() {
        return folder.resolve(FILE);
    }

    int line(String name) {
        return source().substring(0, source().indexOf("// @" + name + "\n")).split("\n", -1).length;
    }

    Breakpoint.Line at(String line) {
        return new Breakpoint.Line(file(), line(line));
    }

    public Project project(String source) {
        return Project.load(folder, Map.of(FILE, source));
    }

    public Project project() {
        return project.get();
    }

    /** The probe against itself. */
    Driver debug() throws Exception {
        return debug(project());
    }

    Driver debug(String source) throws Exception {
        return debug(project(source));
    }

    private static Driver debug(Project project) throws Exception {
        return new Driver(DebugSession.of(project.build(new Launch(PROBES, Optional.of(SEED), true))));
    }

    /** A person as Blue, against the probe. */
    Build forPerson() throws Exception {
        return project()
                .build(new Launch(new Seating(Optional.empty(), Optional.of("probe")), Optional.of(SEED), true));
    }
}
