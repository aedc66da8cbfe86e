package org.sandtable.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.disk.Disk;
import org.sandtable.disk.TiDisk;
import org.sandtable.disk.rsdos.RsDosDisk;
import org.sandtable.games.Project;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.model.text.SourceException;

class DiskImportTest {
    @TempDir
    Path root;

    private static List<String> export(Path folder, Path disk) throws Exception {
        return Exporter.run(Project.load(folder), ExportKind.DISK, 1, disk);
    }

    private static List<String> namesIn(Path folder) {
        return Arrays.stream(folder.toFile().list()).sorted().toList();
    }

    /** A disk with nothing but a scenario's source. */
    private Path diskWith(String gameFile) throws Exception {
        Disk disk = RsDosDisk.format();
        disk.add("SOURCE.ZIP", SourceArchiveTest.zip("sandtable-source.txt", "format 1\na.game", "a.game", gameFile));
        return Files.write(root.resolve("a.dsk"), disk.image());
    }

    private void refuses(byte[] image, String words) throws IOException {
        Path disk = Files.write(root.resolve("a.dsk"), image);
        assertThatThrownBy(() -> Importer.run(disk, root.resolve("new/one"), ImportOptions.NONE))
                .isInstanceOf(SourceException.class)
                .hasMessageContainingAll("a.dsk", words);
        assertThat(namesIn(root)).containsExactly("a.dsk");
    }

    private void assertComesBack(Path folder) throws Exception {
        Path disk = root.resolve("disk.csv");
        Path copy = root.resolve("a friend's/copy");
        assertThat(export(folder, disk)).isEmpty();
        Importer.run(disk, copy, ImportOptions.NONE);
        assertThat(namesIn(copy)).isEqualTo(namesIn(folder));
        for (String name : namesIn(folder)) {
            assertThat(copy.resolve(name)).hasSameBinaryContentAs(folder.resolve(name));
            Files.setLastModifiedTime(copy.resolve(name), FileTime.fromMillis(name.hashCode()));
        }
        Files.writeString(copy.resolve("notes.txt"), "Not for the disk");
        export(copy, root.resolve("again.dsk"));
        assertThat(root.resolve("again.dsk")).hasSameBinaryContentAs(disk);
    }

    @ParameterizedTest
    @MethodSource("org.sandtable.games.ShippedScenarios#names")
    void everyShippedScenarioComesBackFromItsDiskAndGivesTheSameDisk(String name) throws Exception {
        ShippedScenarios.copy(name, root.resolve(name));
        assertComesBack(root.resolve(name));
    }

    @Test
    void lineEndsByteOrderMarksAndOrdersAreKept() throws Exception {
        Path folder = new Desk(root, "wargame").folder;
        Path map = folder.resolve("battlefield.map");
        Files.writeString(map, "\uFEFF" + Files.readString(map).replace("\n", "\r\n"));
        Files.writeString(folder.resolve("notes.orders"), "\uFEFFmodule notes\r\n\r\nconst ODDS = 3\r\n");
        assertComesBack(folder);
    }

    @Test
    void whereThereIsNoRoomTheDiskIsAsWithoutTheSourceAndTheExportSaysSo() throws Exception {
        Path folder = new Desk(root, "wargame").folder;
        byte[] noise = new byte[160_000];
        new Random(1).nextBytes(noise);
        Path map = folder.resolve("battlefield.map");
        Files.writeString(map, "// " + Base64.getEncoder().encodeToString(noise) + "\n" + Files.readString(map));
        Path disk = root.resolve("a.dsk");
        assertThat(export(folder, disk)).singleElement().asString().contains("left off", "has room for");
        assertThat(disk).hasBinaryContent(Project.load(folder).disk());
    }

    @Test
    void aNameThatWouldNotImportIsSaidAtTheExport() throws Exception {
        Path folder = new Desk(root, "wargame").folder;
        Files.move(folder.resolve("red.forces"), folder.resolve("aux.forces"));
        assertThat(export(folder, root.resolve("a.dsk")))
                .singleElement()
                .asString()
                .contains("left off", "aux.forces");
    }

    @Test
    void aDiskThatGivesNoScenarioGetsOneMessageAndLeavesNothing() throws Exception {
        refuses(TiDisk.format("BLANK").image(), "carries no scenario");
        refuses(RsDosDisk.format().image(), "carries no scenario");
        refuses(Arrays.copyOf(TiDisk.format("CUT").image(), 1000), "wrong size");
        refuses(Files.readAllBytes(diskWith("format 2\nanything")), "newer release");
        byte[] image = Files.readAllBytes(diskWith("format 1"));
        image[55] ^= 1;
        refuses(image, "damaged");
    }

    @Test
    void aScenarioWithErrorsIsImportedWithAWarning() throws Exception {
        ImportReport report = Importer.run(diskWith("format 1\n?"), root.resolve("new"), ImportOptions.NONE);
        assertThat(Desk.warningsOf(report)).contains("has errors");
        assertThat(root.resolve("new/a.game")).hasContent("format 1\n?");
    }

    @Test
    void nothingIsImportedOverAScenarioOrAFileOrWithOptions() throws Exception {
        var desk = new Desk(root, "wargame");
        Path disk = diskWith("format 1");
        desk.refuses(disk, "", "not empty");
        desk.refuses(disk, "--as map", "no use for options");
        assertThatThrownBy(() -> Importer.run(disk, disk, ImportOptions.NONE))
                .hasMessageContaining("is a file, not a folder");
    }

    @Test
    void aFolderOfHiddenFilesIsFilledWhereItIs() throws Exception {
        Path folder = Files.createDirectories(root.resolve("new/.git")).getParent();
        Importer.run(diskWith("format 1"), folder, ImportOptions.NONE);
        assertThat(namesIn(folder)).containsExactly(".git", "a.game");
    }

    @Test
    void textThatSpellsTheMarkOfATiDiskIsNoDisk() throws Exception {
        Path file = Files.writeString(root.resolve("a.csv"), "Old PETROZAVODSK" + ",".repeat(300));
        assertThat(TiDisk.recognises(Files.readAllBytes(file))).isTrue();
        assertThat(DiskImport.recognises(file)).isFalse();
    }
}
