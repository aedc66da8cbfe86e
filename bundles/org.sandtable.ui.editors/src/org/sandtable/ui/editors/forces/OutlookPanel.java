package org.sandtable.ui.editors.forces;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.StyledString.Styler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.sandtable.games.wargame.Duel;
import org.sandtable.games.wargame.Outlook;
import org.sandtable.model.Unit;
import org.sandtable.model.text.Problem;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.forces.UnitField;
import org.sandtable.scenario.forces.UnitWords;
import org.sandtable.ui.editors.widgets.Pen;

/** The selected unit in words: its whole name, its problems, and its outlook against the chosen enemy. */
final class OutlookPanel {
    private static final int MARGIN = 6;

    private final Muster muster;
    private final Combo enemies;
    private final StyledText text;

    OutlookPanel(Composite parent, Muster muster) {
        this.muster = muster;
        var panel = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(0, MARGIN, 0, 0)
                .applyTo(panel);
        text = new StyledText(panel, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER);
        text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
        text.setAlwaysShowScrollBars(false);
        text.setCaret(null);
        GridDataFactory.fillDefaults().grab(true, true).span(2, 1).hint(1, 1).applyTo(text);
        new Label(panel, SWT.NONE).setText("Against");
        enemies = new Combo(panel, SWT.READ_ONLY);
        enemies.setToolTipText("Or click an enemy on the map");
        enemies.addListener(SWT.Selection, event -> muster.chooseEnemy(enemies.getSelectionIndex()));
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(enemies);
    }

    void show(Optional<Outlook> outlook) {
        showEnemies();
        var words = new StyledString();
        muster.selected()
                .ifPresentOrElse(
                        unit -> describe(unit, outlook, words),
                        () -> words.append(
                                "The army has no units. Add one from the tool bar, or right-click the map."));
        text.setText(words.getString());
        text.setStyleRanges(words.getStyleRanges());
        setTabStops();
    }

    private void setTabStops() {
        var gc = new GC(text);
        int label = gc.stringExtent("Enemy loses  ").x;
        int digit = gc.stringExtent("00 ").x;
        gc.dispose();
        text.setTabStops(new int[] {label, label + digit});
    }

    private void showEnemies() {
        List<Unit> units = muster.deployment().enemyUnits();
        String[] names = units.stream()
                .map(unit -> UnitField.SQUARE.value(unit) + " " + unit.getName())
                .toArray(String[]::new);
        if (!Arrays.equals(names, enemies.getItems())) {
            enemies.setItems(names);
        }
        muster.enemy().map(units::indexOf).ifPresentOrElse(enemies::select, enemies::deselectAll);
    }

    private void describe(Unit unit, Optional<Outlook> outlook, StyledString words) {
        words.append(unit.getName(), bold()).append("  " + UnitWords.summary(unit), coloured(Pen.GREY));
        List<Problem> problems = muster.problems().of(unit);
        for (Problem problem : problems) {
            words.append(problem.isError() ? "\nError: " : "\nWarning: ", bold())
                    .append(problem.message());
        }
        Optional<Problem> error = muster.firstError();
        if (error.isPresent()) {
            words.append("\n\nIts moves and odds show once the scenario has no errors.");
            error.filter(first -> !problems.contains(first))
                    .ifPresent(first -> words.append(" In " + first.file().getFileName() + ": " + first.message()));
        } else if (WargameScenario.isFielded(unit)) {
            outlook.ifPresentOrElse(found -> describe(found, words), () -> words.append("\nAsking the rules…"));
        } else {
            words.append("\nWith no strength, it is left out of the game.");
        }
    }

    private static void describe(Outlook outlook, StyledString words) {
        words.append("\n■ ", coloured(Marks.MOVES)).append(outlook.movement());
        words.append("\n■ ", coloured(Marks.FIRE)).append(outlook.fire());
        words.append("\n■ ", coloured(Marks.ORDERS)).append(outlook.orders());
        words.append("\n\n")
                .append(outlook.enemy().getName(), bold())
                .append("  " + outlook.opportunity(), coloured(Pen.GREY));
        outlook.attack().ifPresent(duel -> {
            heading("Attacking it", duel, words);
            words.append("\nDie\t1\t2\t3\t4\t5\t6\tmean", coloured(Pen.GREY));
            row("Enemy loses", duel, Duel.Losses::defender, duel.expectedDefenderLoss(), words);
            row("Unit loses", duel, Duel.Losses::attacker, duel.expectedAttackerLoss(), words);
        });
        outlook.defence()
                .ifPresentOrElse(
                        duel -> heading("Attacked by it", duel, words)
                                .append(". On average the enemy loses %s and the unit %s."
                                        .formatted(
                                                mean(duel.expectedAttackerLoss()), mean(duel.expectedDefenderLoss()))),
                        () -> words.append("\nThis enemy cannot harm the unit."));
    }

    private static StyledString heading(String battle, Duel duel, StyledString words) {
        return words.append("\n" + battle + ": " + duel.attack() + " to " + duel.defence() + ", odds ")
                .append(duel.odds(), bold());
    }

    private static void row(
            String who, Duel duel, Function<Duel.Losses, Integer> loss, double mean, StyledString words) {
        words.append("\n" + who);
        duel.byDie().forEach(losses -> words.append("\t" + loss.apply(losses)));
        words.append("\t" + mean(mean), bold());
    }

    private static String mean(double loss) {
        return String.format(Locale.ROOT, "%.1f", loss);
    }

    private static Styler bold() {
        return styler(style -> style.font = JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
    }

    private static Styler coloured(Color colour) {
        return styler(style -> style.foreground = colour);
    }

    private static Styler styler(Consumer<TextStyle> change) {
        return new Styler() {
            @Override
            public void applyStyles(TextStyle style) {
                change.accept(style);
            }
        };
    }
}
