package org.sandtable.games;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sandtable.compiler.CompileException;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.jvm.JvmImage;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.model.Side;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.scenario.edit.Edit;

/** A scenario with its own Orders, checked, and all that can be built from it. It belongs to one thread at a time. */
public final class Project {
    private final ScenarioFolder folder;
    private final Workshop workshop;
    private final List<Problem> problems;
    private final Optional<Edition> edition;
    private final Optional<Programs> programs;

    @FunctionalInterface
    private interface Work<T> {
        T run() throws CompileException, LinkException, BuildException;
    }

    Project(ScenarioFolder folder, Workshop workshop) {
        this.folder = folder;
        this.workshop = workshop;
        problems = new ArrayList<>(folder.problems());
        edition = folder.scenario().map(Edition::of);
        programs = edition.map(game -> new Programs(workshop, game.game(), folder.orders()));
        programs.ifPresent(own -> problems.addAll(own.problems()));
        if (!hasErrors()) {
            folder.checkOpponent(opponents()).ifPresent(problems::add);
        }
    }

    public static Project load(Path folder) {
        return load(folder, Map.of());
    }

    /** @param unsaved texts by file name, which stand in for those files or add to them */
    public static Project load(Path folder, Map<String, String> unsaved) {
        return new Project(ScenarioFolder.load(folder, unsaved), Workshop.SHARED);
    }

    /** The scenario as it would be after an edit. No file changes. */
    public Project after(Edit edit) {
        return new Project(folder.after(edit), workshop);
    }

    /** The same, but it compiles even what has been compiled before, so that the next real change is quick. */
    public Project afresh() {
        return new Project(folder, workshop.forgetful());
    }

    /** Errors and warnings, but for those that only {@link #compile} finds. */
    public List<Problem> problems() {
        return List.copyOf(problems);
    }

    public boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }

    /** Empty if its files, Orders aside, have errors. */
    public Optional<Scenario> scenario() {
        return folder.scenario();
    }

    /** Every file as it was read, Orders included. */
    public List<SourceText> sources() {
        return folder.sources();
    }

    /** The scenario's own Orders. */
    public Set<Path> ordersFiles() {
        return folder.orders().stream().map(SourceText::file).collect(Collectors.toSet());
    }

    public Edition edition() throws BuildException {
        if (hasErrors()) {
            throw new BuildException(problems.stream().filter(Problem::isError).toList());
        }
        return edition.orElseThrow();
    }

    public List<String> ownOpponents() {
        return programs.map(Programs::ownOpponents).orElse(List.of());
    }

    /** The scenario's own and then the built-in ones; none without a {@link #scenario}. */
    public List<String> opponents() {
        return programs.map(Programs::opponents).orElse(List.of());
    }

    /** As {@link #opponents()}, for an editor, whose scenario may have errors. */
    public static List<String> opponents(Scenario scenario, List<SourceText> orders) {
        return new Programs(Workshop.SHARED, Edition.of(scenario).game(), orders).opponents();
    }

    /** Only if there is a {@link #scenario}. */
    public String defaultOpponent() {
        return scenario()
                .flatMap(Scenario::opponent)
                .flatMap(this::findOpponent)
                .orElseGet(() -> edition.orElseThrow().opponents().get(0));
    }

    /** The person against the scenario's opponent, as on an exported disk. Only if there is a {@link #scenario}. */
    public Seating defaultPlayers() {
        return against(defaultOpponent());
    }

    /** The errors that only building finds, such as a program too big for its machine, with each own opponent. */
    public List<Problem> compile() {
        var found = new LinkedHashSet<Problem>();
        if (!hasErrors()) {
            var opponents = new LinkedHashSet<>(programs.orElseThrow().ownOpponents());
            opponents.add(defaultOpponent());
            for (String opponent : opponents) {
                try {
                    disk(new Launch(against(opponent), Optional.empty(), false));
                } catch (BuildException e) {
                    found.addAll(e.problems());
                }
            }
        }
        return List.copyOf(found);
    }

    /** The disk to export, before its source is added. The same scenario always gives the same bytes. */
    public byte[] disk() throws BuildException {
        edition();
        return disk(new Launch(defaultPlayers(), Optional.empty(), false));
    }

    public byte[] disk(Launch launch) throws BuildException {
        return build(launch).disk();
    }

    public Build build(Launch launch) throws BuildException {
        Edition game = edition();
        if (!game.seatsAnyone() && launch.players().red().isEmpty()) {
            throw refusal("players", "In this game the computer plays Red");
        }
        // Two people get the exported program, whose menu offers the computer as well.
        Seating seating = launch.isForTwoPeople() ? defaultPlayers() : known(launch.players());
        Menu menu = launch.skipIntro()
                ? Menu.fixed(seating)
                : Menu.of(game, seating, programs.orElseThrow().ownOpponents());
        return attempt(() -> {
            var compiled = programs.orElseThrow().forMachine(game, List.of(game.game() + ".main.main"), menu.seating());
            Givens givens = game.givens().with("launch", launch.values()).with(game.game() + ".choice", menu.values());
            Image image = game.link(compiled.placement(), givens);
            return new Build(
                    scenario().orElseThrow(),
                    folder.sources(),
                    compiled.builtIns(),
                    known(launch.players()),
                    image,
                    game.disk(image));
        });
    }

    /** The rules and two opponents, for a {@link Match} on the JVM. */
    public JvmImage matchOnJvm(Seating players) throws BuildException {
        return matchOnJvm(players, Set.of());
    }

    /** @param marks those beside events that a listener may then ask for */
    public JvmImage matchOnJvm(Seating players, Set<Mark.Kind> marks) throws BuildException {
        Edition game = edition();
        return attempt(() -> programs.orElseThrow()
                .forJvm(Match.entryPointsOnJvm(game), known(players), marks)
                .link(game.givens()));
    }

    /** Any of the rules' functions, by their full names, compiled in a hurry. */
    public JvmImage draftOnJvm(List<String> entryPoints, Seating players) throws BuildException {
        Edition game = edition();
        return attempt(() ->
                programs.orElseThrow().forOneUse(entryPoints, known(players)).link(game.givens()));
    }

    /** The rules and two opponents, for a {@link Match} on a bare machine. */
    public Image matchOnMachine(Seating players) throws BuildException {
        Edition game = edition();
        return attempt(() -> programs.orElseThrow()
                .forMachine(game, Match.entryPoints(game), known(players))
                .placement()
                .link(game.givens()));
    }

    private <T> T attempt(Work<T> work) throws BuildException {
        try {
            return work.run();
        } catch (CompileException e) {
            throw new BuildException(e.problems());
        } catch (LinkException e) {
            throw refusal("does-not-link", e.getMessage());
        }
    }

    private Seating against(String opponent) {
        return edition.orElseThrow().person() == Side.BLUE
                ? new Seating(Optional.empty(), Optional.of(opponent))
                : new Seating(Optional.of(opponent), Optional.empty());
    }

    private Seating known(Seating players) throws BuildException {
        return new Seating(known(players.blue()), known(players.red()));
    }

    private Optional<String> known(Optional<String> opponent) throws BuildException {
        Optional<String> found = opponent.flatMap(this::findOpponent);
        if (opponent.isPresent() && found.isEmpty()) {
            throw refusal(
                    "unknown-name",
                    "There is no opponent called '" + opponent.get() + "'; choose from "
                            + String.join(", ", opponents()));
        }
        return found;
    }

    /** Letter case matters only where it tells two apart. */
    private Optional<String> findOpponent(String name) {
        return opponents().contains(name)
                ? Optional.of(name)
                : opponents().stream().filter(name::equalsIgnoreCase).findFirst();
    }

    private BuildException refusal(String code, String message) {
        return new BuildException(List.of(Problem.error(folder.gameFile(), code, message)));
    }
}
