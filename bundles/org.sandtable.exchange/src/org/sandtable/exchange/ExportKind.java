package org.sandtable.exchange;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;

/** What a scenario can be written as. */
public enum ExportKind {
    DISK("dsk", "The bootable disk"),
    BRIEFING("html", "A printable briefing"),
    MAP("png", "A picture of the map"),
    UNIT("png", "A sheet of the unit icons"),
    TERRAIN("png", "A sheet of the terrain icons"),
    FORCES("csv", "Both armies as a spreadsheet");

    private final String extension;
    private final String description;

    ExportKind(String extension, String description) {
        this.extension = extension;
        this.description = description;
    }

    /** The first kind with the file's extension. Emulators differ in what they call a disk, so any other means that. */
    public static ExportKind of(Path file) {
        String given = new Source(file).extension().replaceFirst("^htm$", BRIEFING.extension);
        return Stream.of(values())
                .filter(kind -> kind.extension.equals(given))
                .findFirst()
                .orElse(DISK);
    }

    /** Without the dot. */
    public String extension() {
        return extension;
    }

    public String description() {
        return description;
    }

    public boolean isPicture() {
        return extension.equals(MAP.extension);
    }

    public boolean suits(Scenario scenario) {
        return this != FORCES || scenario instanceof WargameScenario;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
