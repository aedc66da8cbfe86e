package org.sandtable.exchange;

import java.util.List;
import org.sandtable.model.text.Problem;

/**
 * What an import did.
 *
 * @param changes a sentence for each thing that was added or replaced
 * @param warnings what was altered or left out on the way, and then the scenario's own warnings
 */
public record ImportReport(List<String> changes, List<Problem> warnings) {}
