package org.sandtable.system.tests;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.sandtable.cli.Main;

/** Starts a class from the tests' class path in a JVM of its own. */
public final class OwnProcess {
    private static final Path OPTIONS = Checkout.ROOT.resolve("releng/org.sandtable.product/launchers/java.options");

    private OwnProcess() {}

    /** For a short job. */
    public static ProcessBuilder of(Class<?> main, Object... arguments) {
        return java(List.of("-XX:TieredStopAtLevel=1"), main, arguments);
    }

    /** {@code run} or {@code simulate} as the launcher starts them, but with no archive of classes. */
    public static ProcessBuilder sandtable(Path cache, Object... arguments) {
        return java(List.of("@" + OPTIONS, "-Xmn128m", "-Dsandtable.cache=" + cache), Main.class, arguments)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    private static ProcessBuilder java(List<String> options, Class<?> main, Object... arguments) {
        return new ProcessBuilder(Stream.of(
                        List.of(Path.of(System.getProperty("java.home"), "bin", "java")),
                        options,
                        List.of("-cp", System.getProperty("java.class.path"), main.getName()),
                        Arrays.asList(arguments))
                .flatMap(List::stream)
                .map(Object::toString)
                .toList());
    }
}
