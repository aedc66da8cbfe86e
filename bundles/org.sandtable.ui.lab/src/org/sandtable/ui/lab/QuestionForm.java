package org.sandtable.ui.lab;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.sandtable.compiler.Seating;
import org.sandtable.games.Edition;
import org.sandtable.games.Project;
import org.sandtable.lab.Trial;
import org.sandtable.lab.Variant;
import org.sandtable.lab.study.Balance;
import org.sandtable.lab.study.Ranking;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.ScenarioProjects;

/** Which scenario, who plays it how often, and what is to be found out. */
final class QuestionForm {
    private static final int USUAL_GAMES = 1000;
    private static final int MOST_GAMES = 10_000_000;
    private static final int MOST_TURNS = 9999;

    private enum Kind {
        BALANCE("Is it balanced?"),
        COMPARISON("Compare two"),
        SWEEP("Sweep a value"),
        RANKING("Rank the set-ups");

        private final String label;

        Kind(String label) {
            this.label = label;
        }
    }

    private final Runnable resized;
    private final Choice<IProject> scenario;
    private final Choice<String> blue;
    private final Choice<String> red;
    private final Spinner games;
    private final Spinner seed;
    private final Spinner turnLimit;
    private final Button twoPlayers;
    private final Choice<Kind> kind;
    private final ComparisonFields comparison;
    private final SweepFields sweep;

    /** Whose defaults the fields were last given. */
    private Optional<IProject> filledFor = Optional.empty();

    QuestionForm(Composite parent, Runnable resized) {
        this.resized = resized;
        var fields = new Fields(parent);
        scenario = fields.choice("Scenario", IProject::getName);
        blue = fields.choice("Blue", name -> name);
        red = fields.choice("Red", name -> name);
        games = fields.number("Games", USUAL_GAMES, 1, MOST_GAMES);
        games.setIncrement(100);
        seed = fields.number("First seed", 1, 0, Integer.MAX_VALUE);
        turnLimit = fields.number("Turn limit", 1, 1, MOST_TURNS);
        twoPlayers = fields.check("Two-player rules");
        kind = fields.choice("Question", each -> each.label);
        comparison = new ComparisonFields(parent);
        sweep = new SweepFields(parent);
        scenario.onChoice(this::refresh);
        kind.onChoice(this::refresh);
    }

    void choose(IProject chosen) {
        scenario.offer(ScenarioProjects.all());
        scenario.choose(chosen);
        refresh();
    }

    void pin(Variant variant) {
        comparison.pin(variant);
        kind.choose(Kind.COMPARISON);
        refresh();
    }

    /** Offers what the scenario has now, and keeps whatever choices still make sense. */
    void refresh() {
        scenario.offer(ScenarioProjects.all());
        scenario.chosen().ifPresent(chosen -> {
            ScenarioFolder folder = Buffers.read(chosen);
            folder.uncheckedScenario().ifPresent(model -> offer(chosen, model, folder));
        });
        comparison.setShown(asks(Kind.COMPARISON));
        sweep.setShown(asks(Kind.SWEEP));
        resized.run();
    }

    private void offer(IProject chosen, Scenario model, ScenarioFolder folder) {
        Edition edition = Edition.of(model);
        List<String> opponents = Project.opponents(model, folder.orders());
        boolean wargame = model instanceof WargameScenario;
        blue.offer(opponents);
        red.offer(opponents);
        twoPlayers.setEnabled(wargame);
        kind.offer(List.of(Kind.BALANCE, Kind.COMPARISON, wargame ? Kind.SWEEP : Kind.RANKING));
        comparison.offer(chosen, opponents);
        if (asks(Kind.SWEEP)) {
            folder.scenario().ifPresent(sweep::offer);
        }
        if (!filledFor.equals(scenario.chosen())) {
            filledFor = scenario.chosen();
            String usual = opponents.stream()
                    .filter(name -> name.equalsIgnoreCase(model.opponent().orElse("")))
                    .findFirst()
                    .orElse(edition.opponents().get(0));
            blue.choose(usual);
            red.choose(usual);
            turnLimit.setSelection(edition.turnLimit());
        }
    }

    private boolean asks(Kind question) {
        return kind.chosen().equals(Optional.of(question));
    }

    /** Empty if there is no scenario. One too broken to fill the form is refused when it is read. */
    Optional<Question> question() {
        refresh();
        var trial = new Trial(
                Seating.of(blue.chosen().orElse(""), red.chosen().orElse("")),
                games.getSelection(),
                seed.getSelection(),
                twoPlayers.isEnabled() && twoPlayers.getSelection(),
                turnLimit.getSelection(),
                Trial.Ground.JVM);
        Question.Framing framing =
                switch (kind.chosen().orElse(Kind.BALANCE)) {
                    case BALANCE -> Balance::new;
                    case COMPARISON -> comparison.framing();
                    case SWEEP -> sweep.framing();
                    case RANKING -> Ranking::new;
                };
        return scenario.chosen().map(chosen -> new Question(Question.Version.asEdited(chosen), trial, framing));
    }
}
