package org.sandtable.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.jvm.JvmImage;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.debug.MachineExecution;
import org.sandtable.games.BuildException;
import org.sandtable.games.Edition;
import org.sandtable.games.Match;
import org.sandtable.games.Project;
import org.sandtable.lab.survey.Cast;
import org.sandtable.lab.survey.Survey;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.machine.ti.Ti99;

/** A variant, compiled. Any number of threads can play its games, each on a fresh copy of the program. */
final class Simulation {
    private final Variant variant;
    private final Set<Experiment.Detail> details;
    private final Cast cast;
    private final Edition edition;
    private final Trial trial;
    private final Set<Path> ownFiles;
    private final Supplier<Table> tables;

    /** A fresh copy of the program, with its emulated time if it has any. */
    private record Table(Execution execution, Optional<DoubleSupplier> clock) {
        double seconds() {
            return clock.map(DoubleSupplier::getAsDouble).orElse(0.0);
        }
    }

    Simulation(Variant variant, Set<Experiment.Detail> details) throws BuildException {
        this.variant = variant;
        this.details = details;
        Project project = variant.project();
        trial = variant.trial();
        edition = project.edition();
        cast = Cast.of(variant.scenario());
        ownFiles = project.ordersFiles();
        if (trial.ground() == Trial.Ground.JVM) {
            JvmImage image = project.matchOnJvm(trial.players());
            tables = () -> new Table(image.start(), Optional.empty());
        } else {
            Image image = project.matchOnMachine(trial.players());
            tables = () -> onMachine(image);
        }
    }

    private Table onMachine(Image image) {
        var execution = new MachineExecution(
                switch (edition.machine()) {
                    case TI_99_4A -> Ti99.bare();
                    case COCO_3 -> Coco3.bare();
                },
                image);
        return new Table(execution, Optional.of(execution::seconds));
    }

    Cast cast() {
        return cast;
    }

    /** Empty if the game is abandoned. */
    Optional<PlayedGame> play(int game, BooleanSupplier abandoned) {
        Table table = tables.get();
        var log = new EventLog(edition, game);
        Optional<Survey> survey =
                details.contains(Experiment.Detail.SURVEY) ? Optional.of(new Survey(cast)) : Optional.empty();
        var listeners = new ArrayList<Consumer<PassedMark>>();
        survey.ifPresent(blank -> listeners.add(blank.observer(edition)));
        if (details.contains(Experiment.Detail.LOG)) {
            listeners.add(log::add);
        }
        if (!listeners.isEmpty()) {
            table.execution().listen(Set.of(Mark.Kind.EVENT), event -> {
                // An opponent's events are for a debugger. Here they could pass for the rules', or never stop coming.
                if (!ownFiles.contains(event.position().file())) {
                    listeners.forEach(listener -> listener.accept(event));
                }
            });
        }
        var match = new Match(edition, table.execution());
        var thinking = new DoubleSummaryStatistics();
        var outcome = Match.Outcome.UNDECIDED;
        Optional<Fault> fault = Optional.empty();
        int moves = 0;
        try {
            match.begin(trial.seedOf(game), trial.twoPlayers(), variant.dealOf(game));
            while (outcome == Match.Outcome.UNDECIDED && moves / 2 < trial.turnLimit()) {
                if (abandoned.getAsBoolean()) {
                    return Optional.empty();
                }
                moves++;
                double before = table.seconds();
                outcome = match.playSide();
                table.clock().ifPresent(clock -> thinking.accept(clock.getAsDouble() - before));
            }
        } catch (Fault e) {
            fault = Optional.of(e);
        }
        return Optional.of(
                new PlayedGame(trial.seedOf(game), outcome, (moves + 1) / 2, fault, thinking, log.text(), survey));
    }
}
