package org.sandtable.debug.change;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.jvm.JvmImage;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.compiler.run.Globals;
import org.sandtable.debug.game.Cue;
import org.sandtable.debug.game.Rules;
import org.sandtable.games.Build;
import org.sandtable.games.BuildException;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;

/** A scenario built afresh, ready to take over a game under way. Making one touches no session, on whatever thread. */
public final class Revision {
    /** @param fault the first that the new code ran into while it was told the past, whose memory may then be poor */
    public record Recalled(Handover handover, Optional<Fault> fault) {}

    /** One reads the modules and compiles the functions; the others let Java compile what a small change needs. */
    private static final int REHEARSALS = 3;

    private final Build build;
    private final Map<Cue.Kind, String> entryPoints = new EnumMap<>(Cue.Kind.class);
    private final JvmImage recall;
    private final List<Cue> expectedPast;
    private final Optional<CompletableFuture<Recalled>> expected;

    public Revision(Project project, Seating players, long seed) throws BuildException {
        this(project, players, seed, List.of());
    }

    /**
     * @param players who is to play on
     * @param seed only names the game from now on, as its streams of chance are carried over
     * @param expectedPast what {@link #recall} will probably be given; it is recalled while the disk is built
     */
    public Revision(Project project, Seating players, long seed, List<Cue> expectedPast) throws BuildException {
        String game = project.edition().game();
        for (Cue.Kind kind : Rules.of(project.scenario().orElseThrow()).recalled()) {
            entryPoints.put(kind, game + ".recall." + kind.event());
        }
        recall = project.draftOnJvm(List.copyOf(entryPoints.values()), players);
        this.expectedPast = expectedPast;
        expected = expectedPast.isEmpty()
                ? Optional.empty()
                : Optional.of(CompletableFuture.supplyAsync(() -> tell(expectedPast)));
        build = project.build(new Launch(players, Optional.of(seed), true));
    }

    /** Makes revisions and drops them, so that the first real one is as quick as the rest. */
    public static void rehearse(Project project, Seating players) {
        try {
            for (int round = 0; round < REHEARSALS; round++) {
                new Revision(project.afresh(), players, 0);
            }
        } catch (BuildException e) {
            // The real one will report it.
        }
    }

    public Build build() {
        return build;
    }

    /** Tells and asks the new opponents all that the old ones were told and asked, on the JVM. */
    public Recalled recall(List<Cue> past) {
        return expected.filter(any -> past.equals(expectedPast))
                .map(CompletableFuture::join)
                .orElseGet(() -> tell(past));
    }

    private Recalled tell(List<Cue> past) {
        Execution execution = recall.start();
        Globals globals = execution.globals();
        var answered = EnumSet.copyOf(entryPoints.keySet());
        var faults = new ArrayList<Fault>();
        for (Cue cue : past) {
            if (answered.contains(cue.kind())) {
                Handover.restore(cue, globals);
                try {
                    execution.call(
                            entryPoints.get(cue.kind()),
                            cue.arguments().stream().mapToInt(each -> each).toArray());
                } catch (Fault fault) {
                    // An endless loop would use up its whole budget again at every later cue.
                    answered.remove(cue.kind());
                    faults.add(fault);
                }
            }
        }
        return new Recalled(Handover.of(past, globals), faults.stream().findFirst());
    }
}
