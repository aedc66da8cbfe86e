package org.sandtable.orders.ide;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.model.Game;
import org.sandtable.model.ModelPackage;
import org.sandtable.model.text.Problem;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.orders.syntax.Named;
import org.sandtable.scenario.assist.Symbol;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.Mention;
import org.sandtable.scenario.edit.Replacement;

/**
 * Something that Orders declare, with its uses.
 *
 * @param game the scenario's game file, which may name an opponent
 */
record Declared(Sources sources, Optional<Game> game, Named target, Mention here) implements Symbol {
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");

    @Override
    public String name() {
        return target.getName();
    }

    @Override
    public Mention definition() {
        return sources.mention(target, Occurrence.nameOf(target));
    }

    @Override
    public List<Mention> uses() {
        Stream<Module> users = isBuiltIn()
                ? Stream.concat(sources.everything().stream(), Stream.of(Syntax.moduleOf(target)))
                        .distinct()
                : sources.ownModules();
        return Stream.concat(
                        useInGameFile().stream(),
                        users.flatMap(module -> Occurrence.allIn(module).stream())
                                .filter(each -> each.target() == target
                                        ? each.role() != Occurrence.Role.DEFINITION
                                        : isAnswer(each))
                                .map(each -> sources.mention(each.user(), each.node())))
                .distinct()
                .toList();
    }

    private boolean isAnswer(Occurrence occurrence) {
        return occurrence.user() instanceof FunctionDeclaration function
                && function.getName().equals(name())
                && Syntax.question(function).filter(target::equals).isPresent();
    }

    private Optional<Mention> useInGameFile() {
        return game.filter(file -> target instanceof Module module
                        && module.getKind() == ModuleKind.OPPONENT
                        && name().equalsIgnoreCase(file.getOpponent()))
                .map(file -> Mention.of(file, ModelPackage.Literals.GAME__OPPONENT));
    }

    @Override
    public Edit rename(String name) throws EditRefused {
        refuseIf(isBuiltIn(), "'" + name() + "' is built in, so it cannot be renamed");
        refuseIf(
                target instanceof FunctionDeclaration function
                        && Syntax.question(function).isPresent(),
                "The game calls '" + name() + "' by that name, so it cannot be renamed");
        Optional<String> broken = sources.fileWithSyntaxError();
        if (broken.isPresent()) {
            throw EditRefused.renamingPastErrorIn(broken.get());
        }
        if (name.equals(name())) {
            return new Edit("Rename " + name, List.of());
        }
        checkSpelling(name);
        String shortName = name.substring(name.lastIndexOf('.') + 1);
        Stream<Replacement> inOrders = sources.ownModules()
                .flatMap(module -> Occurrence.allIn(module).stream())
                .filter(each -> each.target() == target)
                .map(each -> sources.mention(each.user(), each.node())
                        .replacedBy(each.role() == Occurrence.Role.QUALIFIER ? shortName : name));
        var edit = new Edit(
                "Rename " + name(),
                Stream.concat(inOrders, useInGameFile().map(use -> use.replacedBy(name)).stream())
                        .toList());
        checkMeaningIsKept(sources.with(edit::applyTo), name);
        return edit;
    }

    private void checkSpelling(String name) throws EditRefused {
        boolean mayHaveDots = target instanceof Module && useInGameFile().isEmpty();
        refuseIf(
                !(mayHaveDots ? Arrays.stream(name.split("\\.", -1)) : Stream.of(name))
                        .allMatch(NAME.asMatchPredicate()),
                "A name is a letter followed by letters, digits and '_'");
        refuseIf(
                target instanceof Module && sources.modules().findBuiltIn(name).isPresent(),
                "A built-in module is called '" + name + "'");
    }

    /** Rather than know every way in which names can clash, this reads the renamed text and compares. */
    private void checkMeaningIsKept(Sources renamed, String name) throws EditRefused {
        refuseIf(renamed.fileWithSyntaxError().isPresent(), "'" + name + "' is a word of the language");
        List<String> before = meanings(sources);
        List<String> after = meanings(renamed);
        List<String> known =
                sources.modules().problems().stream().map(Declared::identify).collect(Collectors.toList());
        for (Problem problem : renamed.modules().problems()) {
            refuseIf(
                    !known.remove(identify(problem)),
                    "That would be an error in " + problem.file().getFileName() + ", line " + problem.line() + ": "
                            + problem.message());
        }
        refuseIf(!before.equals(after), "'" + name + "' already means something else where this name is used");
    }

    private static String identify(Problem problem) {
        return problem.file() + ":" + problem.line() + ":" + problem.code();
    }

    /** What each name leads to, and which of the game's questions each function answers, by places in the trees. */
    private static List<String> meanings(Sources sources) {
        return sources.ownModules()
                .flatMap(module -> Occurrence.allIn(module).stream())
                .map(each -> each.user() instanceof FunctionDeclaration function
                        ? Syntax.question(function).orElse(function)
                        : each.target())
                .map(named -> sources.fileOf(named) + named.eResource().getURIFragment(named))
                .toList();
    }

    private boolean isBuiltIn() {
        return sources.modules().isBuiltIn(target);
    }

    private static void refuseIf(boolean condition, String reason) throws EditRefused {
        if (condition) {
            throw new EditRefused(reason);
        }
    }
}
