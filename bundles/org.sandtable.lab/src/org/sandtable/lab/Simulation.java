package org.sandtable.lab;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.jvm.JvmImage;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.debug.MachineExecution;
import org.sandtable.games.BuildException;
import org.sandtable.games.Edition;
import org.sandtable.games.Match;
import org.sandtable.games.Project;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.machine.ti.Ti99;

/** Plays a trial's games on all cores. Each starts from fresh memory, so the results do not depend on how many. */
public final class Simulation {
    /** Enough to keep the cores busy behind one long game, and few enough that memory stays flat. */
    private static final int GAMES_AHEAD_PER_CORE = 16;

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

    /** Compiles and links. */
    public Simulation(Project project, Trial trial) throws BuildException {
        this.trial = trial;
        edition = project.edition();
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

    /** Hands over the games in order, on the calling thread. */
    public void run(boolean logged, Consumer<PlayedGame> results) {
        int cores = Runtime.getRuntime().availableProcessors();
        ExecutorService pool = Executors.newFixedThreadPool(cores);
        try {
            var underWay = new ArrayDeque<CompletableFuture<PlayedGame>>();
            for (int started = 0; started < trial.games() || !underWay.isEmpty(); ) {
                if (started < trial.games() && underWay.size() < cores * GAMES_AHEAD_PER_CORE) {
                    int game = ++started;
                    underWay.add(CompletableFuture.supplyAsync(() -> play(game, logged), pool));
                } else {
                    results.accept(underWay.remove().join());
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private PlayedGame play(int game, boolean logged) {
        Table table = tables.get();
        var log = new EventLog(edition, game);
        if (logged) {
            table.execution().listen(Set.of(Mark.Kind.EVENT), event -> {
                // An opponent's events are for a debugger. Here they could pass for the rules', or never stop coming.
                if (!ownFiles.contains(event.position().file())) {
                    log.add(event);
                }
            });
        }
        var match = new Match(edition, table.execution());
        var thinking = new DoubleSummaryStatistics();
        var outcome = Match.Outcome.UNDECIDED;
        Optional<Fault> fault = Optional.empty();
        int moves = 0;
        try {
            match.begin(trial.seedOf(game), trial.twoPlayers());
            while (outcome == Match.Outcome.UNDECIDED && moves / 2 < trial.turnLimit()) {
                moves++;
                double before = table.seconds();
                outcome = match.playSide();
                table.clock().ifPresent(clock -> thinking.accept(clock.getAsDouble() - before));
            }
        } catch (Fault e) {
            fault = Optional.of(e);
        }
        return new PlayedGame(trial.seedOf(game), outcome, (moves + 1) / 2, fault, thinking, log.text());
    }
}
