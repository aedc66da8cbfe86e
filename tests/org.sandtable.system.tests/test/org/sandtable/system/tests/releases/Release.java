package org.sandtable.system.tests.releases;

import static org.sandtable.system.tests.cli.Run.sandtable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.sandtable.debug.recording.Recording;
import org.sandtable.debug.recording.RecordingFile;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.games.AtomicFile;
import org.sandtable.games.BuiltIns;
import org.sandtable.games.Project;
import org.sandtable.model.view.Scenario;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Declaration;
import org.sandtable.orders.syntax.EnumDeclaration;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.RecordDeclaration;
import org.sandtable.system.tests.Checkout;

/** The files that one release wrote, unpacked in a folder, and what today's code makes of them. */
record Release(Path folder) {
    static final Path ARCHIVES =
            Checkout.ROOT.resolve("tests/org.sandtable.system.tests/test/org/sandtable/system/tests/releases");
    static final List<String> GAMES = List.of("stratego", "wargame");
    static final String OPPONENT = "veteran";
    static final String SAVED_DISK = "saved.dsk";
    static final String STRATEGO_DISK = "stratego.dsk";

    static Release unpack(Path archive, Path folder) throws IOException {
        try (var zip = new ZipInputStream(Files.newInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                AtomicFile.write(folder.resolve(entry.getName()), zip.readAllBytes());
            }
        }
        return new Release(folder);
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    Scenario scenario(String game) {
        return Project.load(file(game)).scenario().orElseThrow();
    }

    void simulate(String game, Path log) {
        sandtable(
                        "simulate",
                        file(game),
                        "--games=1",
                        "--seed=5",
                        "--blue=" + OPPONENT,
                        "--red=" + OPPONENT,
                        "--max-turns=12",
                        "--log",
                        log)
                .succeeds();
    }

    /** A line for each event in the game's recording. */
    List<String> replay(String game) throws Exception {
        Recording recording = RecordingFile.read(file(game + RecordingFile.EXTENSION));
        DebugSession session = DebugSession.of(recording);
        while (session.computer().frames() < recording.end().frame()
                && session.computer().halt().isEmpty()) {
            session.suspension().ifPresent(stop -> session.resume());
            session.advance();
        }
        return session.game().events().stream()
                .map(event -> event.turn() + " " + event.side() + " " + event.name() + " " + event.squares())
                .toList();
    }

    /** All that an opponent can name today, in the modules that the game's own code leads to. */
    static List<String> importableNames(String game) {
        var library = new BuiltIns(game);
        ModuleSet modules = ModuleSet.load(List.of(), library);
        return library.roots().stream()
                .flatMap(root -> Syntax.reachedFrom(modules.findBuiltIn(root).orElseThrow()).stream())
                .filter(module -> module.getKind() == ModuleKind.PLAIN || module.getKind() == ModuleKind.OPPONENT)
                .distinct()
                .flatMap(module -> module.getDeclarations().stream())
                .filter(declaration -> !declaration.isPrivate())
                .flatMap(Release::namesIn)
                .sorted()
                .toList();
    }

    private static Stream<String> namesIn(Declaration declaration) {
        String name = Syntax.fullName(declaration);
        List<? extends Named> members = List.of();
        if (declaration instanceof EnumDeclaration enumeration) {
            members = enumeration.getLiterals();
        } else if (declaration instanceof RecordDeclaration record) {
            members = record.getFields();
        }
        return Stream.concat(Stream.of(name), members.stream().map(member -> name + "." + member.getName()));
    }
}
