package org.sandtable.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import org.sandtable.compiler.Seating;
import org.sandtable.games.BuildException;
import org.sandtable.games.Project;
import org.sandtable.games.ShippedScenarios;

/** The small scenarios that new ones start from, with opponents whose play is settled. */
public final class Sandbox {
    private Sandbox() {}

    public static Variant wargame(Path folder, int games) throws IOException {
        ShippedScenarios.copyTemplate("wargame", folder);
        return variant(folder, "classic", "classic", games);
    }

    public static Variant stratego(Path folder, int games) throws IOException {
        ShippedScenarios.copyTemplate("stratego", folder);
        return variant(folder, "random", "random", games);
    }

    public static Variant variant(Path folder, String blue, String red, int games) {
        var trial = new Trial(Seating.of(blue, red), games, 1, false, 60, Trial.Ground.JVM);
        return new Variant(trial.describe("sandbox"), Project.load(folder), trial);
    }

    public static List<Results> play(List<Variant> variants, int cores, Consumer<List<PlayedGame>> listener)
            throws BuildException {
        var experiment = new Experiment(variants, EnumSet.allOf(Experiment.Detail.class));
        experiment.run(cores, () -> false, listener);
        return experiment.results();
    }

    public static List<Results> play(List<Variant> variants) throws BuildException {
        return play(variants, 2, round -> {});
    }
}
