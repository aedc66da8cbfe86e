package org.sandtable.system.tests.language;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.CompileException;
import org.sandtable.compiler.Compiler;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Program;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.Library;
import org.sandtable.orders.ModuleSet;

/** A program given as texts. They count as built in, so that they may use all of the language. */
final class Sources {
    private static final Pattern HEADING = Pattern.compile("(?m)^(?:module|opponent|rules|screens) ([\\w.]+)");

    private final ModuleSet modules;
    private final List<String> entryPoints;
    private final Seating seating;
    private Program optimised;

    Sources(List<String> entryPoints, Seating seating, String... texts) {
        this.entryPoints = entryPoints;
        this.seating = seating;
        Map<String, SourceText> files = Stream.of(texts).collect(Collectors.toMap(Sources::nameOf, Sources::file));
        Library library = name -> Optional.ofNullable(files.get(name));
        modules = ModuleSet.load(List.of(), library);
    }

    /** The entry point is the first module's {@code run}, and nobody is seated. */
    static Sources of(String... texts) {
        return new Sources(List.of(nameOf(texts[0]) + ".run"), Seating.EMPTY, texts);
    }

    static String nameOf(String text) {
        return HEADING.matcher(text).results().findFirst().orElseThrow().group(1);
    }

    Program optimised() throws CompileException {
        if (optimised == null) {
            optimised = Compiler.compile(modules, entryPoints, seating);
        }
        return optimised;
    }

    Program unoptimised() throws CompileException {
        return Compiler.lower(modules, entryPoints, seating);
    }

    static SourceText file(String text) {
        try {
            return SourceText.of(Path.of(nameOf(text) + ".orders"), text);
        } catch (SourceException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
