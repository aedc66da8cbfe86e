package org.sandtable.scenario;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextResource;
import org.sandtable.model.Game;
import org.sandtable.model.ModelPackage;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.model.text.Suggestions;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.scoping.Folders;
import org.sandtable.scenario.syntax.Wording;

/**
 * A scenario's folder, read and checked. Checking goes in stages, and stops after one that fails, so that one cause
 * gives one error: the folder and its format version, then the syntax of every file, then what the files mean.
 */
public final class ScenarioFolder {
    private final Path path;
    private final ResourceSet resources = new ResourceSetImpl();
    private final List<ParsedFile> files = new ArrayList<>();
    private final List<SourceText> orders = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private boolean parses;
    private boolean validated;

    private ScenarioFolder(Path path) {
        this.path = path;
    }

    public static ScenarioFolder load(Path folder) {
        return load(folder, Map.of());
    }

    /** @param unsaved texts by file name, which stand in for those files or add to them */
    public static ScenarioFolder load(Path folder, Map<String, String> unsaved) {
        var loaded = new ScenarioFolder(folder);
        try {
            loaded.read(new FolderListing(folder, unsaved));
        } catch (SourceException e) {
            loaded.problems.add(e.problem());
        }
        if (loaded.problems.stream().noneMatch(Problem::isError)) {
            Crowding.in(loaded.files).ifPresentOrElse(loaded.problems::add, () -> loaded.parses = true);
        }
        return loaded;
    }

    private void read(FolderListing listing) throws SourceException {
        parse(FileKind.GAME, listing.gameFile(), listing);
        if (problems.stream().anyMatch(problem -> problem.code().equals(Rule.NEWER_FORMAT.code()))) {
            return;
        }
        for (FileKind kind : List.of(FileKind.ICONS, FileKind.SETUPS, FileKind.MAP, FileKind.FORCES)) {
            listing.endingIn(kind.extension()).forEach(file -> parse(kind, file, listing));
        }
        for (Path file : listing.endingIn(".orders")) {
            orders.add(listing.read(file));
        }
    }

    private void parse(FileKind kind, Path file, FolderListing listing) {
        try {
            var parsed = ParsedFile.parse(kind, listing.read(file), resources);
            files.add(parsed);
            problems.addAll(parsed.syntaxProblems());
        } catch (SourceException e) {
            problems.add(e.problem());
        }
    }

    /** The folder as it would be after an edit, byte-order marks and all. */
    public ScenarioFolder after(Edit edit) {
        var texts = new HashMap<String, String>();
        sources()
                .forEach(source -> texts.put(
                        FolderListing.nameOf(source.file()), new String(source.bytes(), StandardCharsets.UTF_8)));
        edit.files().forEach(name -> texts.put(name, edit.applyTo(name, texts.getOrDefault(name, ""))));
        return load(path, texts);
    }

    public Path path() {
        return path;
    }

    /** Errors and warnings, by file and place. The last stage of checking waits until they are asked for. */
    public List<Problem> problems() {
        if (parses && !validated) {
            validated = true;
            files.forEach(file -> problems.addAll(file.validate()));
        }
        return problems.stream().sorted(Problem.BY_PLACE).toList();
    }

    public boolean hasErrors() {
        return problems().stream().anyMatch(Problem::isError);
    }

    /** Empty if there are errors. */
    public Optional<Scenario> scenario() {
        return hasErrors() ? Optional.empty() : uncheckedScenario();
    }

    /** For an editor, which must show errors of meaning so that they can be mended. Empty unless every file parses. */
    public Optional<Scenario> uncheckedScenario() {
        return parses ? Optional.of(Folders.scenario(resources)) : Optional.empty();
    }

    /** Every file as it was read, Orders included. */
    public List<SourceText> sources() {
        return Stream.concat(files.stream().map(ParsedFile::source), orders.stream())
                .toList();
    }

    /** The game file's model, errors or not, if it says which game it is. */
    public Optional<Game> game() {
        return Folders.findScenario(resources).map(Scenario::game);
    }

    /** The scenario's own opponents, which are read here and not parsed. */
    public List<SourceText> orders() {
        return List.copyOf(orders);
    }

    /** Only if there is a {@link #scenario}. */
    public Path gameFile() {
        return files.get(0).source().file();
    }

    /** A file's model and its node model, errors or not, for an editor. Empty if the file was not read. */
    public Optional<XtextResource> resource(String fileName) {
        return files.stream()
                .filter(file -> file.name().equals(fileName))
                .findFirst()
                .map(ParsedFile::resource);
    }

    /** The error, if the game file names an opponent other than these. Only a game knows which it has. */
    public Optional<Problem> checkOpponent(Collection<String> known) {
        return scenario()
                .flatMap(Scenario::opponent)
                .filter(name -> known.stream().noneMatch(name::equalsIgnoreCase))
                .map(name -> {
                    ParsedFile game = files.get(0);
                    var node = NodeModelUtils.findNodesForFeature(game.document(), ModelPackage.Literals.GAME__OPPONENT)
                            .get(0);
                    String message =
                            "There is no opponent called " + Wording.quote(name) + Suggestions.didYouMean(name, known);
                    return game.source().error(node.getOffset(), node.getLength(), Rule.UNKNOWN_NAME.code(), message);
                });
    }
}
