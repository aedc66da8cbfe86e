package org.sandtable.ui.emulator.external;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The user's own copy of an emulator.
 *
 * @param program a whole path, or a name to be found on the search path
 * @param extraArguments they come last, so that they override ours
 */
record Installation(Emulator emulator, String program, List<String> extraArguments) {
    List<String> commandFor(Path disk) {
        return Stream.of(List.of(program), emulator.argumentsFor(disk), extraArguments)
                .flatMap(List::stream)
                .toList();
    }

    /**
     * No shell sees the command. It runs in the program's folder, where an unpacked emulator has its ROMs.
     *
     * @param output gets all that the emulator prints; a file, so that the emulator can outlast the workbench
     */
    Process start(Path disk, Path output) throws IOException {
        var file = new File(program);
        if (emulator == Emulator.CLASSIC99) {
            if (!file.isAbsolute() || !file.isFile()) {
                throw new IOException("Its program must be given by its whole path, and '" + program + "' is none.");
            }
            Classic99Drive.insert(disk, file.toPath().getParent());
        }
        var builder = new ProcessBuilder(commandFor(disk))
                .directory(
                        file.isAbsolute()
                                ? file.getParentFile()
                                : disk.getParent().toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        // MAME 0.251 reads uninitialised memory as it starts. With this filling from the C library it survives that.
        builder.environment().putIfAbsent("MALLOC_PERTURB_", "187");
        return builder.start();
    }
}
