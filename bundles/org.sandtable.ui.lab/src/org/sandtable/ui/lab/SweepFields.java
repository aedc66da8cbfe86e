package org.sandtable.ui.lab;

import java.util.List;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.sandtable.lab.study.Dial;
import org.sandtable.lab.study.Dials;
import org.sandtable.lab.study.Sweep;
import org.sandtable.model.view.Scenario;

/** Which value to sweep, and how far. */
final class SweepFields {
    private static final int MOST_STEP = 100;

    private final Fields fields;
    private final Choice<Dials> owner;
    private final Choice<Dial> dial;
    private final Spinner from;
    private final Spinner to;
    private final Spinner step;

    /** Which dial the span was last suggested for. */
    private List<String> spanned = List.of();

    SweepFields(Composite parent) {
        fields = new Fields(parent);
        owner = fields.choice("Of", SweepFields::label);
        dial = fields.choice("Value", Dial::label);
        from = fields.number("From", 0, 0, 1);
        to = fields.number("To", 0, 0, 1);
        step = fields.number("Step", 1, 1, MOST_STEP);
        owner.onChoice(this::offerDials);
        dial.onChoice(this::offerDials);
    }

    /** Units stand under their army, by number, since two may share a name. */
    private static String label(Dials dials) {
        String[] key = dials.key().split(":");
        return key.length == 1 ? dials.name() : "   " + key[1] + ". " + dials.name();
    }

    void setShown(boolean shown) {
        fields.setShown(shown);
    }

    void offer(Scenario scenario) {
        owner.offer(Dials.of(scenario));
        offerDials();
    }

    private void offerDials() {
        dial.offer(owner.chosen().map(Dials::dials).orElse(List.of()));
        dial.chosen().ifPresent(chosen -> {
            List<String> identity = List.of(label(owner.chosen().orElseThrow()), chosen.label());
            if (!identity.equals(spanned)) {
                spanned = identity;
                Sweep.Span span = Sweep.Span.around(chosen);
                from.setValues(span.from(), chosen.min(), chosen.max(), 0, 1, 10);
                to.setValues(span.to(), chosen.min(), chosen.max(), 0, 1, 10);
                step.setSelection(span.step());
            }
        });
    }

    /** The dial is found again by its keys, in the very model that the sweep will edit. */
    Question.Framing framing() {
        String ownerKey = owner.chosen().map(Dials::key).orElse("");
        String dialKey = dial.chosen().map(Dial::key).orElse("");
        var span = new Sweep.Span(from.getSelection(), to.getSelection(), step.getSelection());
        return subject -> {
            Dials dials = Dials.find(subject.scenario(), ownerKey);
            return new Sweep(subject, dials, dials.dial(dialKey), span);
        };
    }
}
