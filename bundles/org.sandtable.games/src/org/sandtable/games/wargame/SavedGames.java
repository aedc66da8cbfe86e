package org.sandtable.games.wargame;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.DiskFile;
import org.sandtable.disk.rsdos.JvcImage;
import org.sandtable.disk.rsdos.RsDosDisk;
import org.sandtable.disk.rsdos.Sector;

/** Keeps a player's saved games when a disk is built afresh. */
public final class SavedGames {
    /** @param warnings a sentence for each saved game that could not be kept */
    public record Carried(byte[] image, List<String> warnings) {}

    private SavedGames() {}

    /**
     * Copies the games that still fit the scenario. The situations that came with the older disk are not the player's,
     * and give way to the new one's.
     *
     * @param olderImage any bytes at all
     * @param newImage a disk of either game's
     */
    public static Carried carryOver(byte[] olderImage, byte[] newImage) {
        var warnings = new ArrayList<String>();
        byte[] image = newImage;
        try {
            if (!JvcImage.recognises(olderImage)) {
                return new Carried(image, List.of());
            }
            RsDosDisk older = RsDosDisk.of(olderImage);
            for (Players players : Players.values()) {
                Optional<SaveFile> saved = newest(older, players).filter(file -> !file.isSupplied());
                if (saved.isPresent()) {
                    image = carry(saved.get(), players, image, warnings);
                }
            }
        } catch (DiskException e) {
            warnings.add("Any saved games on the old disk were not kept, as it cannot be read. " + e.getMessage());
        }
        return new Carried(image, List.copyOf(warnings));
    }

    private static Optional<SaveFile> newest(RsDosDisk disk, Players players) throws DiskException {
        var copies = new ArrayList<SaveFile>();
        for (DiskFile file : disk.files()) {
            if (players.fileNames().contains(file.name())) {
                copies.add(new SaveFile(disk.read(file.name())));
            }
        }
        return copies.stream().filter(SaveFile::isWhole).reduce((one, other) -> other.isNewerThan(one) ? other : one);
    }

    private static byte[] carry(SaveFile saved, Players players, byte[] image, List<String> warnings)
            throws DiskException {
        List<String> names = players.fileNames();
        String reason;
        if (!JvcImage.recognises(image)) {
            reason = "the new disk is for another computer";
        } else if (!saved.hasKnownFormat()) {
            reason = "a newer release of Sandtable saved it";
        } else if (!new SaveFile(RsDosDisk.of(image).read(names.get(0)))
                .fingerprint()
                .equals(saved.fingerprint())) {
            reason = "the map, units or settings have changed since it was saved";
        } else {
            return overwrite(overwrite(image, names.get(0), saved), names.get(1), SaveFile.empty(saved.fingerprint()));
        }
        warnings.add("The saved " + players.adjective() + " game was not kept, because " + reason + ".");
        return image;
    }

    private static byte[] overwrite(byte[] image, String name, SaveFile file) throws DiskException {
        JvcImage disk = JvcImage.of(image);
        byte[] bytes = file.bytes();
        int start = 0;
        for (Sector sector : RsDosDisk.of(image).sectorsOf(name)) {
            disk = disk.with(sector, Arrays.copyOfRange(bytes, start, start + Sector.SIZE));
            start += Sector.SIZE;
        }
        return disk.bytes();
    }
}
