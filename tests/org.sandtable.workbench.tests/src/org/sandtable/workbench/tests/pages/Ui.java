package org.sandtable.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.fail;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;

/** Looks at the workbench from a test's thread. */
public final class Ui {
    /** Only a failing test waits this long. */
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("sandtable.patience", 45));

    private static final Duration GLANCE = Duration.ofMillis(15);

    @FunctionalInterface
    public interface Step {
        void run() throws Exception;
    }

    private Ui() {}

    public static Display display() {
        return PlatformUI.getWorkbench().getDisplay();
    }

    public static IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    public static <T> T get(Callable<T> question) {
        try {
            return display().syncCall(question::call);
        } catch (Exception e) {
            return fail(e);
        }
    }

    public static void run(Step step) {
        get(() -> {
            step.run();
            return null;
        });
    }

    /** The condition is tested on the UI thread. */
    public static void await(String what, Callable<Boolean> condition) {
        find(what, () -> Optional.of(true).filter(unused -> get(condition)));
    }

    public static <T> T find(String what, Callable<Optional<T>> search) {
        for (var end = Instant.now().plus(PATIENCE); Instant.now().isBefore(end); ) {
            Optional<T> found = get(search);
            if (found.isPresent()) {
                return found.get();
            }
            LockSupport.parkNanos(GLANCE.toNanos());
        }
        return fail("Waited in vain for " + what);
    }

    /** A control and everything in it, of one type. */
    public static <T> Stream<T> within(Control control, Class<T> type) {
        Stream<Control> children =
                control instanceof Composite parent ? Arrays.stream(parent.getChildren()) : Stream.empty();
        return Stream.concat(
                Stream.of(control).filter(type::isInstance).map(type::cast),
                children.flatMap(child -> within(child, type)));
    }
}
