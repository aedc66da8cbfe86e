package org.sandtable.ui.emulator.external;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.sandtable.games.Edition.Machine;

/** Another emulator of one machine, and how it is told of a disk. Preferences keep these names. */
enum Emulator {
    MAME_TI("MAME", Machine.TI_99_4A, "Choose Extended BASIC there, and type RUN \"DSK1.STRATEGO\"."),
    CLASSIC99(
            "Classic99",
            Machine.TI_99_4A,
            "DSK1 in its classic99.ini is set to the disk. Choose Extended BASIC, and type RUN \"DSK1.STRATEGO\"."),
    MAME_COCO("MAME", Machine.COCO_3, "RUN \"M\" is typed for you."),
    XROAR("XRoar", Machine.COCO_3, "RUN \"M\" is typed for you.");

    /** Both emulators read this escape, and a plain quotation mark in an argument would be lost on Windows. */
    private static final String RUN_M = "RUN\\x22M\\x22";

    private static final String TI_EXPANSION = "-ioport peb -ioport:peb:slot2 32kmem -ioport:peb:slot8 tifdc";

    final String title;
    final Machine machine;
    final String advice;

    Emulator(String title, Machine machine, String advice) {
        this.title = title;
        this.machine = machine;
        this.advice = advice;
    }

    static List<Emulator> of(Machine machine) {
        return Arrays.stream(values()).filter(each -> each.machine == machine).toList();
    }

    List<String> argumentsFor(Path disk) {
        return switch (this) {
            case MAME_TI -> with(disk, "ti99_4a -window " + TI_EXPANSION + " -cart exbasic -flop1");
            case MAME_COCO -> with(disk, "coco3 -window -autoboot_delay 3 -autoboot_command " + RUN_M + "\\n -flop1");
            case XROAR -> with(disk, "-machine coco3 -machine-cart rsdos -type " + RUN_M + "\\r -load-fd0");
            case CLASSIC99 -> List.of();
        };
    }

    private static List<String> with(Path disk, String wordsBefore) {
        return Stream.concat(Arrays.stream(wordsBefore.split(" ")), Stream.of(disk.toString()))
                .toList();
    }
}
