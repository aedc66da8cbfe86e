package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.system.tests.Checkout;

/** The archive's launcher, with a Java that only tells its version. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    private static final Path LAUNCHER = Checkout.ROOT.resolve("releng/org.sandtable.product/launchers/sandtable");
    private static final FileTime LONG_AGO = FileTime.fromMillis(0);

    @TempDir
    Path home;

    @TempDir
    Path caches;

    @BeforeEach
    void installAJava() throws IOException {
        Path java = Files.createDirectory(home.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"17\"'\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
        Files.createDirectory(home.resolve("plugins"));
    }

    @Test
    void aNewVersionClearsAwayAnUnusedCacheAndNothingElse() throws Exception {
        launchVersion("1.0.0");
        Path unused = Files.setLastModifiedTime(caches.toFile().listFiles()[0].toPath(), LONG_AGO);
        Path photos = Files.setLastModifiedTime(Files.createDirectory(caches.resolve("product-photos")), LONG_AGO);

        launchVersion("1.0.1");

        assertThat(unused).doesNotExist();
        assertThat(photos).exists();
    }

    @Test
    void aFailureToPrepareIsToldOnceAndTheCommandRunsWithoutTheArchive() throws Exception {
        Files.writeString(
                home.resolve("bin/java"),
                "case $* in *Rehearsal) exit 1 ;; *Main*) echo \"$*\" ;; esac\n",
                StandardOpenOption.APPEND);
        Files.createFile(home.resolve("plugins/org.sandtable.cli_1.0.0.jar"));
        String command = home + "/plugins/* org.sandtable.cli.Main check";

        assertThat(launch("check")).contains("Preparing", "That failed", command);
        assertThat(launch("check")).doesNotContain("Preparing").contains(command);
    }

    @Test
    void aCacheThatHasLostAJarIsNotUsedAndIsFilledAgain() throws Exception {
        Files.writeString(home.resolve("bin/java"), """
                case $* in
                  *Unsign*) mkdir -p "$5" && touch "$5/one.jar" "$5/other.jar" ;;
                  -Xshare:dump*) touch "${3#*=}" ;;
                  *Main*) echo "$*" ;;
                esac
                """, StandardOpenOption.APPEND);
        Files.createFile(home.resolve("plugins/org.sandtable.cli_1.0.0.jar"));
        assertThat(launch("check")).contains("Preparing", "/jars/* ");
        assertThat(launch("check")).doesNotContain("Preparing").contains("/jars/* ");

        Files.delete(caches.toFile().listFiles()[0].toPath().resolve("jars/other.jar"));
        assertThat(launch("--version")).contains("/plugins/* ");
        assertThat(launch("check")).contains("Preparing", "/jars/* ");
    }

    private void launchVersion(String version) throws IOException, InterruptedException {
        Files.createFile(home.resolve("plugins/org.sandtable.cli_" + version + ".jar"));
        launch("--version");
    }

    private String launch(String argument) throws IOException, InterruptedException {
        var launcher = new ProcessBuilder("sh", LAUNCHER.toString(), argument).redirectErrorStream(true);
        launcher.environment().put("JAVA_HOME", home.toString());
        launcher.environment().put("SANDTABLE_HOME", home.toString());
        launcher.environment().put("SANDTABLE_CACHE", caches.toString());
        Process process = launcher.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isZero();
        return output;
    }
}
