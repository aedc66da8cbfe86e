package org.sandtable.lab.study;

import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.EditRefused;

/**
 * A number of a scenario that a sweep can turn.
 *
 * @param key its name on the command line
 * @param label its name for a person
 * @param value as the scenario stands
 */
public record Dial(String key, String label, int min, int max, int value, Turner turner) {
    @FunctionalInterface
    public interface Turner {
        Edit to(int value) throws EditRefused;
    }
}
