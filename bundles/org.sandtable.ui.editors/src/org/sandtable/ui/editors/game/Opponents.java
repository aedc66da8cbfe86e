package org.sandtable.ui.editors.game;

import java.util.ArrayList;
import java.util.List;
import org.sandtable.games.Project;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;
import org.sandtable.ui.editors.graphical.Draft;

/** The opponents that a scenario can name. Finding them means parsing its Orders, so the answer is kept. */
final class Opponents {
    private record Source(Class<?> game, List<String> orders) {}

    private Source source;
    private List<String> names;

    List<String> of(Draft draft) {
        List<SourceText> orders = draft.folder().orders();
        var now = new Source(
                draft.scenario().getClass(),
                orders.stream().map(SourceText::text).toList());
        if (!now.equals(source)) {
            source = now;
            names = Project.opponents(draft.scenario(), orders);
        }
        return names;
    }

    /** The scenario's problems, and that of an unknown opponent. */
    List<Problem> addProblemTo(Draft draft) {
        var problems = new ArrayList<>(draft.folder().problems());
        draft.folder().checkOpponent(of(draft)).ifPresent(problems::add);
        return problems;
    }
}
