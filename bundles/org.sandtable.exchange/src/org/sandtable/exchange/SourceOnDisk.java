package org.sandtable.exchange;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import org.sandtable.disk.Catalogue;
import org.sandtable.disk.Catalogue.Entry;
import org.sandtable.disk.Catalogue.FileSystem;
import org.sandtable.disk.Disk;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.TiDisk;
import org.sandtable.model.text.SourceText;

/**
 * The file in which an exported disk carries its scenario. It is added to the finished disk and takes only free space;
 * saved games lose none by it, since they overwrite files that the disk already has.
 */
final class SourceOnDisk {
    private static final String NAME = "SOURCE.ZIP";

    /** On the TI a full stop divides the device from the file. */
    private static final String TI_NAME = "SOURCE_ZIP";

    /** @param warning why the image is without the source, if it is */
    record Outcome(byte[] image, Optional<String> warning) {}

    private SourceOnDisk() {}

    /** @param image a game's disk, fresh from the build */
    static Outcome add(List<SourceText> sources, byte[] image) {
        SortedMap<String, byte[]> files = Source.bytesByName(sources);
        Optional<String> objection = SourceArchive.objectionTo(files);
        if (objection.isPresent()) {
            return without(image, objection.get());
        }
        byte[] archive = SourceArchive.pack(files);
        try {
            Disk disk = Disk.open(image);
            if (archive.length > disk.freeBytes()) {
                String sizes = "it packs into %,d bytes, and the disk has room for %,d";
                return without(image, String.format(Locale.ROOT, sizes, archive.length, disk.freeBytes()));
            }
            disk.add(disk instanceof TiDisk ? TI_NAME : NAME, archive);
            return new Outcome(disk.image(), Optional.empty());
        } catch (DiskException e) {
            throw new IllegalStateException("A fresh disk takes any file that it has room for", e);
        }
    }

    private static Outcome without(byte[] image, String reason) {
        String warning = "The disk plays, but cannot be imported: the scenario's source was left off, because ";
        return new Outcome(image, Optional.of(warning + reason + "."));
    }

    static boolean isOn(Catalogue disk) {
        return entryOn(disk).isPresent();
    }

    /** The scenario's files by name. */
    static SortedMap<String, byte[]> read(Catalogue disk) throws DiskException {
        if (!disk.faults().isEmpty()) {
            throw new DiskException(disk.faults().get(0));
        }
        return SourceArchive.unpack(entryOn(disk)
                .flatMap(Entry::contents)
                .orElseThrow(() -> new DiskException("This disk carries no scenario's source: it is not Sandtable's, "
                        + "or an early release exported it, or there was no room")));
    }

    private static Optional<Entry> entryOn(Catalogue disk) {
        return disk.find(disk.fileSystem() == FileSystem.TI ? TI_NAME : NAME);
    }
}
