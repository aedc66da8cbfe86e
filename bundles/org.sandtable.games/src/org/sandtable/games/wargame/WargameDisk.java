package org.sandtable.games.wargame;

import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.Placement;
import org.sandtable.compiler.link.Region;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.rsdos.RsDosDisk;
import org.sandtable.disk.rsdos.RsDosDisk.FileType;
import org.sandtable.model.Situation;
import org.sandtable.model.view.WargameScenario;

/** The wargame's disk, which {@code RUN "M"} starts. The same input always gives the same bytes. */
public final class WargameDisk {
    /** Where the game's code and data may go. */
    public static final List<Region> MEMORY = List.of(Loader.PROGRAM);

    /** The physical address from which the places of stored art count. */
    public static final int ART_ADDRESS = Loader.ART_ADDRESS;

    /** The table of the icons' places: terrain from slot 0, and then units from slot 1. An empty slot has 0. */
    public static final String ICON_TABLE = Art.MODULE + ".icons";

    private WargameDisk() {}

    /**
     * @param scenario one without errors
     * @param program {@code wargame.main.main}, compiled for {@link #MEMORY}
     * @param givens those of the rules and the launch; the screens' are added to them
     */
    public static Image link(WargameScenario scenario, Placement program, Givens givens) throws LinkException {
        return program.link(givens.with(Art.MODULE, Art.of(scenario, new ArtStore())));
    }

    /** The disk image for what {@link #link} made. */
    public static byte[] write(WargameScenario scenario, Image game) throws LinkException {
        var art = new ArtStore();
        Art.of(scenario, art);
        try {
            RsDosDisk disk = RsDosDisk.format();
            addSaveFiles(disk, scenario);
            Loader.write(disk, game, art.bytes());
            return disk.image();
        } catch (DiskException e) {
            throw new IllegalStateException("All that BASIC can load fills only three quarters of a disk", e);
        }
    }

    /** They come first, because the game looks for them in the first four granules. */
    private static void addSaveFiles(RsDosDisk disk, WargameScenario scenario) throws DiskException, LinkException {
        SaveFile empty = SaveFile.empty(Fingerprint.of(scenario));
        for (Players players : Players.values()) {
            Optional<Situation> situation = players.situationIn(scenario);
            SaveFile first = situation.isEmpty()
                    ? empty
                    : SaveFile.supplied(Situations.play(scenario, situation.get(), players));
            disk.add(players.fileNames().get(0), FileType.DATA, first.bytes());
            disk.add(players.fileNames().get(1), FileType.DATA, empty.bytes());
        }
    }
}
