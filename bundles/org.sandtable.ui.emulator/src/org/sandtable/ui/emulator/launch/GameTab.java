package org.sandtable.ui.emulator.launch;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.sandtable.games.Edition;
import org.sandtable.games.Project;
import org.sandtable.model.Side;
import org.sandtable.ui.editors.ScenarioProjects;

/** Edits {@link GameSettings}, offering only what the chosen scenario has. */
final class GameTab extends AbstractLaunchConfigurationTab {
    private static final String SCENARIOS_CHOICE = "As the scenario says";

    private final Map<Players, Button> players = new EnumMap<>(Players.class);
    private final Map<Side, Combo> opponents = new EnumMap<>(Side.class);
    private Combo scenario;
    private Text seed;
    private Button skipIntro;
    private Button stopAtComputersTurn;

    /** Empty while the scenario has errors. */
    private Optional<Edition> edition = Optional.empty();

    @Override
    public String getName() {
        return "Game";
    }

    @Override
    public Image getImage() {
        return DebugUITools.getImage(GameSettings.TYPE);
    }

    @Override
    public void createControl(Composite parent) {
        var page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults()
                .numColumns(2)
                .margins(10, 10)
                .spacing(10, 8)
                .applyTo(page);
        scenario = field(label(page, "&Scenario:"));
        scenario.addListener(SWT.Selection, event -> {
            GameSettings typed = settings();
            show(new GameSettings(
                    typed.scenario(),
                    Players.ONE,
                    "",
                    "",
                    typed.seed(),
                    typed.skipIntro(),
                    typed.stopAtComputersTurn()));
            changed();
        });
        for (Players choice : Players.values()) {
            label(page, players.isEmpty() ? "Players:" : "");
            players.put(
                    choice,
                    watched(WidgetFactory.button(SWT.RADIO).text(choice.label()).create(page)));
        }
        opponents.put(Side.BLUE, watched(field(label(page, "Computer as &Blue:"))));
        opponents.put(Side.RED, watched(field(label(page, "Computer as R&ed:"))));
        seed = WidgetFactory.text(SWT.BORDER)
                .message("Empty for a different game each time")
                .layoutData(GridDataFactory.fillDefaults().create())
                .onModify(event -> updateLaunchConfigurationDialog())
                .create(label(page, "See&d:"));
        skipIntro = watched(WidgetFactory.button(SWT.CHECK)
                .text("S&kip the title and set-up")
                .create(label(page, "")));
        stopAtComputersTurn = watched(WidgetFactory.button(SWT.CHECK)
                .text("Stop when the computer's t&urn begins")
                .create(label(page, "")));
        stopAtComputersTurn.setVisible(getLaunchConfigurationDialog().getMode().equals(ILaunchManager.DEBUG_MODE));
        setControl(page);
    }

    /** Starts a row, and returns the page for its control. */
    private static Composite label(Composite page, String text) {
        WidgetFactory.label(SWT.NONE).text(text).create(page);
        return page;
    }

    private static Combo field(Composite page) {
        var combo = new Combo(page, SWT.READ_ONLY);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(combo);
        return combo;
    }

    private <T extends Control> T watched(T control) {
        control.addListener(SWT.Selection, event -> changed());
        return control;
    }

    private void changed() {
        enableWhatApplies();
        updateLaunchConfigurationDialog();
    }

    @Override
    public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {
        Optional<String> name = ScenarioProjects.atHand().map(IProject::getName);
        GameSettings.plain(name.orElse("")).writeTo(configuration);
        name.map(getLaunchManager()::generateLaunchConfigurationName).ifPresent(configuration::rename);
    }

    @Override
    public void initializeFrom(ILaunchConfiguration configuration) {
        try {
            show(GameSettings.of(configuration));
        } catch (CoreException e) {
            setErrorMessage(e.getMessage());
        }
    }

    private void show(GameSettings settings) {
        Optional<Project> project = ScenarioProjects.named(settings.scenario()).map(ScenarioProjects::load);
        edition = project.flatMap(Project::scenario).map(Edition::of);
        offer(scenario, ScenarioProjects.all().stream().map(IProject::getName).toList(), settings.scenario());
        players.forEach((choice, button) -> button.setSelection(choice == settings.players()));
        opponents.forEach((side, combo) -> {
            String chosen = side == Side.BLUE ? settings.blueOpponent() : settings.redOpponent();
            offer(combo, project.map(Project::opponents).orElse(List.of()), chosen);
            combo.add(SCENARIOS_CHOICE, 0);
            combo.setText(chosen.isEmpty() ? SCENARIOS_CHOICE : chosen);
        });
        skipIntro.setSelection(settings.skipIntro());
        stopAtComputersTurn.setSelection(settings.stopAtComputersTurn());
        seed.setText(settings.seed());
        enableWhatApplies();
    }

    /** A choice that has since gone stays on offer, so that opening the dialog changes nothing. */
    private static void offer(Combo combo, List<String> choices, String chosen) {
        combo.setItems(choices.toArray(String[]::new));
        if (!chosen.isEmpty() && !choices.contains(chosen)) {
            combo.add(chosen);
        }
        combo.setText(chosen);
    }

    private void enableWhatApplies() {
        players.get(Players.TWO).setEnabled(edition.map(Edition::seatsAnyone).orElse(true));
        Side person = edition.map(Edition::person).orElse(Side.BLUE);
        opponents.forEach((side, combo) -> combo.setEnabled(chosenPlayers().leavesToComputer(side, person)));
    }

    private Players chosenPlayers() {
        return players.keySet().stream()
                .filter(choice -> players.get(choice).getSelection())
                .findFirst()
                .orElse(Players.ONE);
    }

    private String chosenOpponent(Side side) {
        Combo combo = opponents.get(side);
        return combo.getSelectionIndex() > 0 ? combo.getText() : "";
    }

    private GameSettings settings() {
        return new GameSettings(
                scenario.getText(),
                chosenPlayers(),
                chosenOpponent(Side.BLUE),
                chosenOpponent(Side.RED),
                seed.getText().strip(),
                skipIntro.getSelection(),
                stopAtComputersTurn.getSelection());
    }

    @Override
    public void performApply(ILaunchConfigurationWorkingCopy configuration) {
        settings().writeTo(configuration);
    }

    @Override
    public boolean isValid(ILaunchConfiguration configuration) {
        setErrorMessage(settings().fault().orElse(null));
        return getErrorMessage() == null;
    }
}
