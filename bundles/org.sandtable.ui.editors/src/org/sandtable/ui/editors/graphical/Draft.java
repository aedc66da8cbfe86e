package org.sandtable.ui.editors.graphical;

import org.sandtable.model.Document;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.ScenarioFolder;

/**
 * The scenario as the editors have it at one moment. Every file parses, but any may have errors of meaning.
 *
 * @param document that of the editor's own file, and of that file's kind
 */
public record Draft(ScenarioFolder folder, Scenario scenario, Document document) {}
