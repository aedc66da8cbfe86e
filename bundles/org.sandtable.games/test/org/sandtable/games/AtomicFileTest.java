package org.sandtable.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class AtomicFileTest {
    private static final byte[] NEW = "new".getBytes(StandardCharsets.UTF_8);

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeTheOldFile() throws IOException {
        file = Files.writeString(folder.resolve("file"), "old and longer");
    }

    @Test
    void aWriteThatFailsHalfWayChangesNothing() {
        assertThatThrownBy(() -> AtomicFile.stream(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space");
        assertThat(file).hasContent("old and longer");
        assertThat(folder.toFile().list()).containsExactly("file");
    }

    @Test
    void aFileKeepsItsPermissionsAndGetsANewDate() throws IOException {
        var permissions = PosixFilePermissions.fromString("rwx---r--");
        Files.setLastModifiedTime(Files.setPosixFilePermissions(file, permissions), FileTime.fromMillis(0));
        AtomicFile.write(file, NEW);
        assertThat(file).hasBinaryContent(NEW);
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(permissions);
        assertThat(Files.getLastModifiedTime(file).toMillis()).isPositive();
    }

    @Test
    void aReadOnlyFileIsRefused() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        assumeFalse(Files.isWritable(file), "The superuser may write anything");
        assertThatThrownBy(() -> AtomicFile.write(file, NEW)).isInstanceOf(AccessDeniedException.class);
        assertThat(file).hasContent("old and longer");
    }

    @Test
    void aLinkStaysALinkWhetherOrNotItsFileExists() throws IOException {
        for (String name : new String[] {"file", "missing"}) {
            Path link = Files.createSymbolicLink(folder.resolve("to " + name), Path.of(name));
            AtomicFile.write(link, NEW);
            assertThat(link).isSymbolicLink();
            assertThat(folder.resolve(name)).hasBinaryContent(NEW);
        }
    }

    @Test
    void aFileIsWrittenThroughALinkToItsFolder() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), folder);
        AtomicFile.write(link.resolve("file"), NEW);
        assertThat(file).hasBinaryContent(NEW);
    }

    @Test
    void aLinkToItselfIsRefused() throws IOException {
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertThatThrownBy(() -> AtomicFile.write(loop, NEW)).isInstanceOf(FileSystemException.class);
    }

    @Test
    void anInterruptedThreadStillSaves() throws IOException {
        Thread.currentThread().interrupt();
        try {
            AtomicFile.write(file, NEW);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(file).hasBinaryContent(NEW);
    }

    @Test
    void onlyDraftsThatWereAbandonedLongAgoAreClearedAway() throws IOException {
        Path abandoned = Files.createFile(Drafts.freshIn(folder));
        Path recent = Files.createFile(Drafts.freshIn(folder));
        Path users = Files.createFile(folder.resolve(".sandtable-notes"));
        Files.setLastModifiedTime(abandoned, FileTime.fromMillis(0));
        Files.setLastModifiedTime(users, FileTime.fromMillis(0));
        AtomicFile.write(file, NEW);
        assertThat(folder.toFile().listFiles())
                .containsExactlyInAnyOrder(file.toFile(), recent.toFile(), users.toFile());
    }
}
