package org.sandtable.exchange;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.disk.Catalogue;
import org.sandtable.disk.Catalogue.Entry;
import org.sandtable.disk.DiskException;
import org.sandtable.model.text.SourceException;
import org.sandtable.scenario.syntax.Wording;

/** Anyone's disk image, in the words that the command line and the workbench share. */
public record DiskListing(Catalogue catalogue) {
    public enum Column {
        NAME("Name", false, entry -> entry.file().name()),
        TYPE("Type", false, entry -> entry.file().type()),
        KIND("Holds", false, Entry::kind),
        BYTES("Bytes", true, entry -> figure(entry.file().size())),
        SECTORS("Sectors", true, entry -> figure(entry.sectors())),
        NOTES("Notes", false, DiskListing::notesOn);

        private final String heading;
        private final boolean isFigure;
        private final Function<Entry, String> cell;

        Column(String heading, boolean isFigure, Function<Entry, String> cell) {
            this.heading = heading;
            this.isFigure = isFigure;
            this.cell = cell;
        }

        public String heading() {
            return heading;
        }

        public boolean isFigure() {
            return isFigure;
        }

        public String cell(Entry entry) {
            return cell.apply(entry);
        }
    }

    /** @throws SourceException if it is no sector image of either computer; a damaged one is listed */
    public static DiskListing read(Path file) throws SourceException {
        var source = new Source(file);
        try {
            return new DiskListing(Catalogue.of(source.bytes()));
        } catch (DiskException e) {
            throw source.refusal(e.getMessage());
        }
    }

    public String title() {
        return (catalogue.fileSystem().description() + " disk " + catalogue.name()).strip();
    }

    public String format() {
        return catalogue.geometry() + (catalogue.isProtected() ? ", protected against copying" : "");
    }

    public String totals() {
        return "%s; %s %s free (%s bytes)"
                .formatted(
                        Wording.count(catalogue.files().size(), "file"),
                        figure(catalogue.freeSectors()),
                        catalogue.freeSectors() == 1 ? "sector" : "sectors",
                        figure(catalogue.freeBytes()));
    }

    /** Whether it has the file in which a scenario is carried. Only a {@link DiskImport} looks inside. */
    public boolean hasSource() {
        return SourceOnDisk.isOn(catalogue);
    }

    private static String notesOn(Entry entry) {
        return Stream.of(
                        Optional.of("damaged").filter(note -> entry.isDamaged()),
                        Optional.of("protected").filter(note -> entry.isProtected()),
                        Optional.of("in " + entry.pieces() + " pieces").filter(note -> entry.pieces() > 1))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(", "));
    }

    private static String figure(int number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
