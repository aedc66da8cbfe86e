package org.sandtable.ui.editors.forces;

import java.util.List;
import java.util.Optional;
import org.sandtable.model.Army;
import org.sandtable.model.Unit;
import org.sandtable.model.text.Problem;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.scenario.edit.ForcesEdits;
import org.sandtable.scenario.forces.ArmyProblems;
import org.sandtable.scenario.forces.Deployment;
import org.sandtable.ui.editors.graphical.Draft;
import org.sandtable.ui.editors.graphical.Editing;

/**
 * What the parts of the page share: the army, the selected unit and the chosen enemy. Each edit makes a new model, so
 * units are remembered by their place in their army.
 */
final class Muster {
    private static final int NEAREST = -1;

    private final Editing editing;
    private final Runnable listener;
    private Draft draft;
    private Deployment deployment;
    private ArmyProblems problems;
    private int selected;
    private int enemy = NEAREST;
    private Optional<String> refusal = Optional.empty();

    @FunctionalInterface
    interface Change {
        Edit make() throws EditRefused;
    }

    @FunctionalInterface
    interface UnitChange {
        Edit make(Unit unit) throws EditRefused;
    }

    /** @param listener hears of every change to any of this */
    Muster(Editing editing, Runnable listener) {
        this.editing = editing;
        this.listener = listener;
    }

    void show(Draft newDraft) {
        draft = newDraft;
        deployment = new Deployment((WargameScenario) draft.scenario(), (Army) draft.document());
        problems = new ArmyProblems(army(), draft.folder().problems());
        select(Math.min(selected, units().size() - 1));
    }

    /** False for as long as the editor has known only a syntax error. */
    boolean isShown() {
        return draft != null;
    }

    Deployment deployment() {
        return deployment;
    }

    Army army() {
        return deployment.army();
    }

    List<Unit> units() {
        return army().getUnits();
    }

    ArmyProblems problems() {
        return problems;
    }

    /** Any in the whole scenario, which then cannot be played. */
    Optional<Problem> firstError() {
        return draft.folder().problems().stream().filter(Problem::isError).findFirst();
    }

    /** Why the last edit was not made. */
    Optional<String> refusal() {
        return refusal;
    }

    Optional<Unit> selected() {
        return units().stream().skip(selected).findFirst();
    }

    int selectedIndex() {
        return selected;
    }

    void select(int index) {
        selected = Math.max(0, index);
        refusal = Optional.empty();
        listener.run();
    }

    /** Until one is chosen, the nearest of those that have entered by the selected unit's turn. */
    Optional<Unit> enemy() {
        List<Unit> enemies = deployment.enemyUnits();
        if (enemy != NEAREST && enemy < enemies.size()) {
            return Optional.of(enemies.get(enemy));
        }
        return selected().flatMap(deployment::nearestEnemy);
    }

    void chooseEnemy(int index) {
        enemy = index;
        listener.run();
    }

    /** Makes an edit of the latest model, after any typing that is under way. Returns false if it is refused. */
    boolean apply(Change change) {
        editing.commit();
        editing.draft();
        try {
            editing.apply(change.make());
            refusal = Optional.empty();
        } catch (EditRefused e) {
            refusal = Optional.of(e.getMessage());
        }
        listener.run();
        return refusal.isEmpty();
    }

    /** Does nothing if the army is empty. */
    boolean applyToSelected(UnitChange change) {
        return selected().isPresent() && apply(() -> change.make(selected().orElseThrow()));
    }

    void add(Change addition) {
        if (apply(addition)) {
            select(units().size() - 1);
        }
    }

    void duplicate() {
        if (applyToSelected(unit -> ForcesEdits.duplicate(deployment, unit))) {
            select(selected + 1);
        }
    }

    void delete() {
        applyToSelected(ForcesEdits::delete);
    }

    boolean canReorder(int step) {
        return selected + step >= 0 && selected + step < units().size();
    }

    void reorder(int step) {
        if (canReorder(step) && applyToSelected(unit -> ForcesEdits.reorder(unit, units().get(selected + step)))) {
            select(selected + step);
        }
    }
}
