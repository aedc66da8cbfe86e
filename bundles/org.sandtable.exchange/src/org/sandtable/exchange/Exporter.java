package org.sandtable.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.sandtable.games.AtomicFile;
import org.sandtable.games.BuildException;
import org.sandtable.games.DiskExport;
import org.sandtable.games.Project;
import org.sandtable.model.text.Problem;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;

/** Writes a scenario for other tools, for paper or for its machine. The same scenario always gives the same bytes. */
public final class Exporter {
    public static final int MAX_SCALE = 8;

    private Exporter() {}

    /**
     * Leaves the file as it was, or whole.
     *
     * @param scale how many times a picture is enlarged, from 1 to {@link #MAX_SCALE}; the other kinds ignore it
     * @return a sentence for each thing that was left off a disk: an older disk's saved game, or the source
     * @throws BuildException if the scenario has errors, or the kind does not {@link ExportKind#suits suit} it
     */
    public static List<String> run(Project project, ExportKind kind, int scale, Path file)
            throws BuildException, IOException {
        return run(project, kind, scale, file, () -> {});
    }

    /** @param lastChance is run when the slow work is done, before the file is touched, and may throw to give up */
    public static List<String> run(Project project, ExportKind kind, int scale, Path file, Runnable lastChance)
            throws BuildException, IOException {
        Scenario scenario = project.scenario().orElseThrow(() -> new BuildException(project.problems()));
        if (!kind.suits(scenario)) {
            String message = "Only a wargame has forces to export; Stratego's army is in the briefing";
            throw new BuildException(List.of(Problem.error(file, "unusable", message)));
        }
        var pictures = new Pictures(scenario);
        byte[] bytes =
                switch (kind) {
                    case DISK -> project.disk();
                    case BRIEFING -> Briefing.of(scenario).getBytes(UTF_8);
                    case MAP -> Png.write(pictures.map(), scale);
                    case UNIT -> Png.write(pictures.sheet(scenario.unitSlots(), scenario::unitIcon), scale);
                    case TERRAIN -> Png.write(pictures.sheet(scenario.terrainSlots(), scenario::terrainIcon), scale);
                    case FORCES -> ForcesSheet.of((WargameScenario) scenario).getBytes(UTF_8);
                };
        lastChance.run();
        if (kind != ExportKind.DISK) {
            AtomicFile.write(file, bytes);
            return List.of();
        }
        SourceOnDisk.Outcome shared = SourceOnDisk.add(project.sources(), bytes);
        return Stream.concat(DiskExport.write(shared.image(), file).stream(), shared.warning().stream())
                .toList();
    }
}
