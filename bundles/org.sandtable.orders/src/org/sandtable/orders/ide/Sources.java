package org.sandtable.orders.ide;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.Library;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.validation.ModuleChecks;
import org.sandtable.scenario.edit.Mention;

/** A scenario's Orders as they stand, read as far as they can be mended, with the built-in modules. */
final class Sources {
    private final List<SourceText> own;
    private final Library library;
    private final ModuleSet modules;

    /** @param own each with whatever mistakes it has */
    Sources(List<SourceText> own, Library library) {
        this.own = own;
        this.library = library;
        ModuleSet asWritten = ModuleSet.load(own, library);
        modules = asWritten.all().size() == own.size() ? asWritten : ModuleSet.load(mended(own), library);
    }

    private static List<SourceText> mended(List<SourceText> sources) {
        return sources.stream()
                .flatMap(source ->
                        Mending.mend(source.text()).flatMap(text -> Mending.source(source.file(), text)).stream())
                .toList();
    }

    /** The same, but for the texts of some files. */
    Sources with(BiFunction<String, String, String> changeByName) {
        return new Sources(
                own.stream()
                        .flatMap(source ->
                                Mending.source(source.file(), changeByName.apply(nameOf(source), source.text()))
                                        .stream())
                        .toList(),
                library);
    }

    ModuleSet modules() {
        return modules;
    }

    Optional<Module> own(String file) {
        return ownModules().filter(module -> fileOf(module).equals(file)).findFirst();
    }

    Stream<Module> ownModules() {
        return modules.all().stream().filter(module -> !modules.isBuiltIn(module));
    }

    Optional<String> textOf(String file) {
        return own.stream()
                .filter(source -> nameOf(source).equals(file))
                .map(SourceText::text)
                .findFirst();
    }

    Optional<String> fileWithSyntaxError() {
        return own.stream()
                .filter(source -> !Mending.parses(source.text()))
                .map(Sources::nameOf)
                .findFirst();
    }

    /** The scenario's modules and then all the game's, which takes a while to read. */
    List<Module> everything() {
        return Stream.concat(ownModules(), library.roots().stream().flatMap(name -> modules.findBuiltIn(name).stream()))
                .flatMap(module -> Stream.concat(Stream.of(module), Syntax.reachedFrom(module).stream()))
                .distinct()
                .sorted(Comparator.<Module, Boolean>comparing(modules::isBuiltIn)
                        .thenComparing(Module::getName))
                .toList();
    }

    /** Those that the module may import, and does not yet. */
    Stream<Module> importableBy(Module module) {
        return everything().stream()
                .filter(other -> ModuleChecks.mayImport(module, other)
                        && !Syntax.reachedFrom(other).contains(module))
                .filter(other -> !Syntax.imports(module).contains(other));
    }

    String fileOf(EObject node) {
        SourceText source = modules.sourceOf(node);
        return modules.isBuiltIn(node) ? source.file().toString().replace('\\', '/') : nameOf(source);
    }

    /** As it was written, before any mending. */
    String textOf(EObject node) {
        return modules.isBuiltIn(node)
                ? modules.sourceOf(node).text()
                : textOf(fileOf(node)).orElseThrow();
    }

    Mention mention(EObject inFile, INode node) {
        return Mention.of(
                fileOf(inFile), modules.isBuiltIn(inFile), textOf(inFile), node.getOffset(), node.getLength());
    }

    private static String nameOf(SourceText source) {
        return source.file().getFileName().toString();
    }
}
