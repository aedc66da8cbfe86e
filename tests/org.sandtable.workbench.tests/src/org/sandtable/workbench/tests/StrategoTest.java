package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.exchange.ExportKind;
import org.sandtable.exchange.Exporter;
import org.sandtable.machine.Computers;
import org.sandtable.machine.Picture;
import org.sandtable.machine.ti.Ti99;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.StrategoSlots;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.Editor;
import org.sandtable.workbench.tests.pages.Emulator;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Workbench;

class StrategoTest {
    private static final Square LEFT_OF_FRONT_ROW = new Square(1, 7);

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void aChangedSetUpIsPlayedToItsFirstFightAndExported(@TempDir Path folder) throws Exception {
        ScenarioProject stratego = workbench.copyOf("stratego");
        // With this seed Red's first move is no attack, so the first fight is Blue's.
        stratego.configure(Map.of("org.sandtable.redOpponent", "random", "org.sandtable.seed", "1"));
        Field field = Field.ofStratego(stratego.model());

        // A Scout takes the Captain's place on the left, which leaves one Scout too many until the Captain is back.
        Editor setUps = stratego.open("stratego.setups").replace("row 6", "row 2");
        stratego.awaitProblems("a wrong count", problems -> problems.toString().contains("stratego.setups:"));
        setUps.replace("row 2  2", "row 2  6");
        stratego.awaitNoProblems();

        Emulator game = workbench.run().awaitListening().play(SWT.CR).awaitListening();
        assertTrue(game.reaches(() -> Hands.press(SWT.ALT, '8')));
        int scout = StrategoSlots.face(Side.BLUE, Rank.SCOUT);
        game.awaitPicture("the changed set-up", picture -> field.shows(picture, scout, LEFT_OF_FRONT_ROW));
        game.reaches(() -> game.clickKey("FCTN-6"));
        game.awaitListening();
        assertFalse(showsAnEnemyRank(field, game.picture()));

        // The Scout runs up the lane to the first enemy, by letter and by arrow key in turn.
        Picture before = game.picture();
        game.play(SWT.CR);
        int back = StrategoSlots.back(Side.RED);
        for (int row = LEFT_OF_FRONT_ROW.row(); !field.shows(before, back, new Square(1, row)); row--) {
            game.play(row % 2 == 0 ? 'e' : SWT.ARROW_UP);
        }
        game.reaches(() -> Hands.press(SWT.CR));
        game.awaitPicture("the fight", picture -> showsAnEnemyRank(field, picture));

        setUps.click();
        Path file = folder.resolve("new folder/stratego.dsk");
        workbench.menu("fed");
        new Dialog("Export Disk Image").fill(file.toString()).closeWith("Finish");
        byte[] disk = Files.readAllBytes(file);
        assertTrue(Computers.boot(disk) instanceof Ti99);
        Path expected = folder.resolve("expected.dsk");
        Exporter.run(ScenarioProjects.load(stratego.project()), ExportKind.DISK, 1, expected);
        assertArrayEquals(Files.readAllBytes(expected), disk);
    }

    private static boolean showsAnEnemyRank(Field field, Picture picture) {
        return Stream.of(Rank.values())
                .anyMatch(rank -> field.showsAnywhere(picture, StrategoSlots.face(Side.RED, rank)));
    }
}
