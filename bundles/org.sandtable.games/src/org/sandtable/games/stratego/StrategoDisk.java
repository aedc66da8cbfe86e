package org.sandtable.games.stratego;

import java.util.List;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.Placement;
import org.sandtable.compiler.link.Region;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.TiDisk;
import org.sandtable.model.view.StrategoScenario;

/** Stratego's disk, which {@code RUN "DSK1.STRATEGO"} starts. The same input always gives the same bytes. */
public final class StrategoDisk {
    /** Where the game's code and data may go: the 32K expansion, less the loader. */
    public static final List<Region> MEMORY = List.of(new Region(0x2000, 0x4000), new Region(0xA000, Loader.RESIDENT));

    private static final String NAME = "STRATEGO";

    private StrategoDisk() {}

    /**
     * @param scenario one without errors
     * @param program {@code stratego.main.main}, compiled for {@link #MEMORY}
     * @param givens those of the rules and the launch; the screens' are added to them
     */
    public static Image link(StrategoScenario scenario, Placement program, Givens givens) throws LinkException {
        return program.link(ScreenGivens.addTo(givens, scenario));
    }

    /** The disk image for what {@link #link} made. */
    public static byte[] write(StrategoScenario scenario, Image game) throws LinkException {
        try {
            TiDisk disk = TiDisk.format(NAME);
            Loader.writeTo(disk, NAME, game);
            TitleScreen.image(scenario).writeTo(disk, "TITLE");
            new FieldScreen(scenario).image().writeTo(disk, "FIELD");
            return disk.image();
        } catch (DiskException e) {
            throw new IllegalStateException("All of memory and two screens fill only two thirds of a disk", e);
        }
    }
}
