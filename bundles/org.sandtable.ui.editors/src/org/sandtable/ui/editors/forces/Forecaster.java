package org.sandtable.ui.editors.forces;

import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Control;
import org.sandtable.games.wargame.Outlook;
import org.sandtable.model.Unit;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.ui.editors.widgets.Controls;

/** Works out the selected unit's outlook away from the UI thread. Only the answer to the latest question is given. */
final class Forecaster extends Job {
    private final Control owner;
    private final Runnable listener;
    private volatile Optional<Question> question = Optional.empty();
    private Optional<Outlook> outlook = Optional.empty();

    private record Question(WargameScenario scenario, Unit unit, Unit enemy) {}

    /** @param listener runs on the UI thread when an outlook is ready */
    Forecaster(Control owner, Runnable listener) {
        super("Forecast");
        this.owner = owner;
        this.listener = listener;
        setSystem(true);
    }

    /** Checking has resolved every name in the model, so that two threads can read it. */
    void follow(Muster muster) {
        Optional<Question> latest = muster.selected()
                .filter(unit ->
                        WargameScenario.isFielded(unit) && muster.firstError().isEmpty())
                .map(unit -> new Question(
                        muster.deployment().scenario(), unit, muster.enemy().orElseThrow()));
        if (!latest.equals(question)) {
            question = latest;
            outlook = Optional.empty();
            schedule();
        }
    }

    Optional<Outlook> outlook() {
        return outlook;
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        question.ifPresent(this::answer);
        return Status.OK_STATUS;
    }

    private void answer(Question asked) {
        var answer = Outlook.of(asked.scenario, asked.unit, asked.enemy);
        Controls.later(owner, () -> {
            if (question.equals(Optional.of(asked))) {
                outlook = Optional.of(answer);
                listener.run();
            }
        });
    }
}
