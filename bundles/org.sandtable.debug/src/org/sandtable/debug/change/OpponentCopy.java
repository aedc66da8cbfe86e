package org.sandtable.debug.change;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.sandtable.games.BuildException;
import org.sandtable.games.BuiltIns;
import org.sandtable.games.Project;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.OrdersLanguage;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.ModuleKind;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.GameEdits;
import org.sandtable.scenario.edit.Replacement;

/**
 * Copies a built-in opponent into a scenario. The copy keeps its name, and a scenario's module hides the built-in one
 * of that name, so launch configurations and the command line find the copy from then on.
 */
public final class OpponentCopy {
    private OpponentCopy() {}

    /**
     * Adds its file, and one for each other opponent that it builds on, and makes it the scenario's opponent. The first
     * of the edit's files is the one to open. Parts that are no opponent by themselves stay built in.
     *
     * @param project one without errors
     * @param opponent one of its edition's
     */
    public static Edit edit(Project project, String opponent) throws BuildException, EditRefused {
        if (project.ownOpponents().contains(opponent)) {
            throw new EditRefused("This scenario has its own '" + opponent + "' already.");
        }
        var modules = ModuleSet.load(List.of(), new BuiltIns(project.edition().game()));
        Module original = modules.findBuiltIn(opponent)
                .filter(module -> module.getKind() == ModuleKind.OPPONENT)
                .orElseThrow(() -> new EditRefused("There is no built-in opponent called '" + opponent + "'."));

        var changes = new ArrayList<Replacement>();
        for (Module module : Syntax.reachedFrom(original)) {
            if (project.edition().opponents().contains(module.getName())
                    && !project.ownOpponents().contains(module.getName())) {
                changes.add(new Replacement(
                        freeName(project, module),
                        0,
                        0,
                        modules.sourceOf(module).text()));
            }
        }
        if (!project.defaultOpponent().equals(opponent)) {
            changes.addAll(GameEdits.OPPONENT
                    .change(project.scenario().orElseThrow(), opponent)
                    .replacements());
        }
        return new Edit("Copy Opponent", changes);
    }

    private static String freeName(Project project, Module module) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number ->
                        Syntax.shortName(module) + (number == 1 ? "" : "-" + number) + OrdersLanguage.EXTENSION)
                .filter(name -> project.ordersFiles().stream()
                        .noneMatch(file -> file.getFileName().toString().equalsIgnoreCase(name)))
                .findFirst()
                .orElseThrow();
    }
}
