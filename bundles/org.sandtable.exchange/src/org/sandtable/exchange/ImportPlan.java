package org.sandtable.exchange;

import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.scenario.edit.Edit;

/**
 * An import that has been checked, and not yet made.
 *
 * @param after the folder as it will be, which has no errors
 */
public record ImportPlan(Edit edit, ImportReport report, ScenarioFolder after) {
    public Scenario result() {
        return after.scenario().orElseThrow();
    }
}
