package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import org.sandtable.model.text.Problem;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.Setting;
import org.sandtable.scenario.scoping.Folders;

/** A sample under edit, as an editor has it: it must parse, and may have errors of meaning. */
record Desk(Sample sample, ScenarioFolder folder) {
    Desk(Sample sample) {
        this(sample, sample.load());
        assertThat(folder.problems())
                .as(sample.files().get("a.game"))
                .extracting(Problem::code)
                .doesNotContain(Rule.SYNTAX.code(), Rule.BAD_VALUE.code());
    }

    Scenario scenario() {
        return Folders.scenario(folder.resource("a.game").orElseThrow().getResourceSet());
    }

    StrategoScenario board() {
        return (StrategoScenario) scenario();
    }

    List<Problem> problems() {
        return folder.problems();
    }

    String text(String file) {
        return sample.files().get(file);
    }

    Desk apply(Function<Desk, Edit> gesture) {
        Edit edit = gesture.apply(this);
        Sample changed = sample;
        for (String file : edit.files()) {
            changed = changed.with(file, edit.applyTo(file, text(file)));
        }
        return new Desk(changed);
    }

    <T> Desk set(Setting<T> setting, T value) {
        return apply(desk -> setting.change(scenario(), value));
    }

    <T> T get(Setting<T> setting) {
        return setting.valueIn(scenario());
    }
}
