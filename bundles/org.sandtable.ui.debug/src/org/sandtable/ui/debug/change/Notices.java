package org.sandtable.ui.debug.change;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.debug.session.Cause;
import org.sandtable.debug.session.SessionEvent;
import org.sandtable.ui.debug.Debuggee;

/** Says, above the game's screen, why it has stopped and whether its source is stale. */
final class Notices {
    private final Debuggee game;

    // These belong to the session's thread.
    private String stop = "";
    private String trouble = "";

    Notices(Debuggee game) {
        this.game = game;
        game.session().addListener(this::follow);
    }

    /** Why the saved source is not what runs; empty if there is no such reason. For any thread. */
    void setTrouble(String text) {
        game.run(session -> {
            trouble = text;
            show();
        });
    }

    private void follow(SessionEvent event) {
        if (event instanceof SessionEvent.Suspended suspended) {
            stop = isNews(suspended.suspension().cause())
                    ? suspended.suspension().cause().describe()
                    : "";
        } else if (event instanceof SessionEvent.Resumed) {
            stop = "";
        } else if (event instanceof SessionEvent.Rebuilt rebuilt) {
            trouble = rebuilt.fault()
                    .map(fault -> "The new code failed while it was told of the earlier turns: "
                            + fault.position().brief() + ": " + fault.getMessage())
                    .orElse("");
        }
        show();
    }

    private static boolean isNews(Cause cause) {
        return cause instanceof Cause.Faulted
                || cause instanceof Cause.BadBreakpoint
                || cause instanceof Cause.Changed
                || cause == Cause.Plain.START_OF_HISTORY;
    }

    private void show() {
        String files = game.session().staleFiles().stream()
                .map(Path::getFileName)
                .map(Path::toString)
                .sorted()
                .collect(Collectors.joining(", "));
        String stale = files.isEmpty() ? "" : "Stale: the game runs " + files + " as it was before your change.";
        game.emulation()
                .setNotice(Stream.of(stop, trouble.isEmpty() ? stale : trouble)
                        .filter(line -> !line.isEmpty())
                        .collect(Collectors.joining("\n")));
    }
}
