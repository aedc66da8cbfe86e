package org.sandtable.debug.change;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.compiler.run.Globals;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.debug.game.Cue;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.Journal;
import org.sandtable.debug.game.Rules;
import org.sandtable.debug.history.Moment;
import org.sandtable.games.Build;
import org.sandtable.games.BuildException;
import org.sandtable.games.Launch;
import org.sandtable.games.Match;
import org.sandtable.games.Project;

/** One game of a simulation. It is played again on the JVM as far as is needed, which is quick. */
public final class SimulatedGame {
    private final Project project;
    private final Seating players;
    private final long seed;
    private final boolean twoPlayers;
    private final Optional<Match.Deal> deal;

    /**
     * What came of a turn.
     *
     * @param reached the turn that was asked for, or the game's last if it stopped sooner
     * @param decisions both sides', if the turn was reached
     * @param fault what stopped the game, if anything did
     */
    public record Turn(int reached, List<Decision> decisions, Optional<Fault> fault) {}

    /** @param twoPlayers whether the rules are those for two people */
    public SimulatedGame(Project project, Seating players, long seed, boolean twoPlayers) {
        this(project, players, seed, twoPlayers, Optional.empty());
    }

    public SimulatedGame(Project project, Seating players, long seed, boolean twoPlayers, Optional<Match.Deal> deal) {
        this.deal = deal;
        this.project = project;
        this.players = players;
        this.seed = seed;
        this.twoPlayers = twoPlayers;
    }

    /** The disk that plays this game. */
    public Build build() throws BuildException {
        return project.build(new Launch(players, Optional.of(seed), true));
    }

    public Turn explain(int turn) throws BuildException {
        var table = new Table(Journal.MARKS);
        var journal = new Journal(table.rules, table.globals, table.own::contains);
        var marks = new AtomicLong();
        Optional<Fault> fault = table.play(turn + 1, mark -> {
            if (table.turn == turn) {
                journal.note(mark, new Moment(0, marks.incrementAndGet(), 0));
            }
        });
        return new Turn(Math.min(table.turn, turn), journal.decisions(), fault.filter(any -> table.turn <= turn));
    }

    /** The game as a turn begins, or as its last does if it stops sooner. Empty if it stops before the first. */
    public Optional<Handover> handoverAt(int turn) throws BuildException {
        var table = new Table(Set.of(Mark.Kind.EVENT, Mark.Kind.CUE));
        var past = new ArrayList<Cue>();
        var found = new ArrayList<Handover>();
        table.play(turn, mark -> {
            if (found.isEmpty() && table.isOfficial(mark)) {
                table.rules.cue(mark, Moment.POWER_ON, table.globals).ifPresent(past::add);
                if (table.turn == turn) {
                    found.add(Handover.of(past, table.globals));
                }
            }
        });
        return found.isEmpty() && table.turn > 0
                ? handoverAt(table.turn)
                : found.stream().findFirst();
    }

    /** A fresh copy of the game. */
    private final class Table {
        final Execution execution;
        final Globals globals;
        final Rules rules;
        final Set<Path> own = project.ordersFiles();
        final Set<Mark.Kind> marks;
        int turn;

        Table(Set<Mark.Kind> marks) throws BuildException {
            this.marks = marks;
            execution = project.matchOnJvm(players, marks).start();
            globals = execution.globals();
            rules = Rules.of(project.scenario().orElseThrow());
        }

        boolean isOfficial(PassedMark mark) {
            return !own.contains(mark.position().file());
        }

        /** Plays at least until a turn has begun, or to the end. */
        Optional<Fault> play(int lastTurn, Consumer<PassedMark> listener) throws BuildException {
            execution.listen(marks, mark -> {
                if (mark.kind() == Mark.Kind.EVENT && isOfficial(mark)) {
                    turn = rules.turn(globals);
                }
                listener.accept(mark);
            });
            var match = new Match(project.edition(), execution);
            try {
                match.begin(seed, twoPlayers, deal);
                var outcome = Match.Outcome.UNDECIDED;
                while (turn < lastTurn && outcome == Match.Outcome.UNDECIDED) {
                    outcome = match.playSide();
                }
                return Optional.empty();
            } catch (Fault fault) {
                return Optional.of(fault);
            }
        }
    }
}
