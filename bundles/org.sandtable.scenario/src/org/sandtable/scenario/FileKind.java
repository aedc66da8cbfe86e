package org.sandtable.scenario;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The five kinds of scenario file. */
public enum FileKind {
    GAME("format"),
    ICONS("unit", "terrain", "picture"),
    SETUPS("setup"),
    MAP("legend"),
    FORCES("army");

    private final List<String> openers;

    FileKind(String... openers) {
        this.openers = List.of(openers);
    }

    /** The kind that a file's extension names, in any letter case. */
    public static Optional<FileKind> of(String fileName) {
        return Arrays.stream(values()).filter(kind -> kind.names(fileName)).findFirst();
    }

    public boolean names(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(extension());
    }

    /** With its dot. */
    public String extension() {
        return "." + name().toLowerCase(Locale.ROOT);
    }

    /** The keywords that a file of this kind may start with. */
    public List<String> openers() {
        return openers;
    }
}
