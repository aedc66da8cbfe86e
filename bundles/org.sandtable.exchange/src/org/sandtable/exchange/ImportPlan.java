package org.sandtable.exchange;

import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.edit.Edit;

/**
 * An import that has been checked, and not yet made.
 *
 * @param result the scenario as it will be
 */
public record ImportPlan(Edit edit, ImportReport report, Scenario result) {}
