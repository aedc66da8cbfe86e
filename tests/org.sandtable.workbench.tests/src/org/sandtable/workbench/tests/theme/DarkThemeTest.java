package org.sandtable.workbench.tests.theme;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.workbench.tests.pages.DesignPage;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.Lists;
import org.sandtable.workbench.tests.pages.ScenarioProject;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

/** Contrast is as WCAG 2 defines it, between the lightest and the darkest pixel that a control paints. */
class DarkThemeTest {
    private static final String THEMES = "org.eclipse.e4.ui.css.theme.";
    private static final double LEAST_CONTRAST = 3;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private final List<String> unreadable = new ArrayList<>();

    /** The theme engine is not API. */
    private static void useTheme(String name) {
        Ui.run(() -> {
            Object engine = Ui.display().getData("org.eclipse.e4.ui.css.swt.theme");
            engine.getClass().getMethod("setTheme", String.class, boolean.class).invoke(engine, THEMES + name, false);
        });
        Hands.awaitDelivery();
    }

    @AfterEach
    void goBackToTheLightTheme() {
        Ui.run(() -> Ui.page().closeAllEditors(false));
        useTheme("e4_default");
    }

    @Test
    void theTextOfEveryEditorAndOfTheEmulatorViewIsReadable() throws Exception {
        useTheme("e4_dark");
        ScenarioProject wargame = workbench.blank("wargame");
        for (String file : List.of("battle.game", "terrain.icons", "battlefield.map", "blue.forces")) {
            new DesignPage(wargame, file);
            look(file);
        }
        var setups = new DesignPage(workbench.blank("stratego"), "skirmish.setups");
        look("set-ups");
        Ui.run(setups.editor()::setFocus);
        workbench.run().awaitListening();
        look("game");
        assertEquals(List.of(), unreadable);
    }

    private void look(String where) {
        Hands.awaitDelivery();
        Ui.run(() -> Lists.visible(Control.class)
                .filter(control -> control.isEnabled() && !wordsOf(control).isBlank())
                .filter(control -> control.getSize().x > 0 && control.getSize().y > 0)
                .forEach(control -> {
                    var shades = shadesOf(control);
                    boolean isDark = shades.getAverage() < 0.5;
                    if (!isDark || (shades.getMax() + 0.05) / (shades.getMin() + 0.05) < LEAST_CONTRAST) {
                        unreadable.add(where + ": " + wordsOf(control) + " " + shades);
                    }
                }));
    }

    private static String wordsOf(Control control) {
        if (control instanceof Table table) {
            return table.getItemCount() == 0
                    ? ""
                    : "table of " + table.getItem(0).getText();
        }
        if (control instanceof Tree tree) {
            return tree.getItemCount() == 0 ? "" : "tree of " + tree.getItem(0).getText();
        }
        return control instanceof Label label ? label.getText() : control instanceof Text text ? text.getText() : "";
    }

    private static DoubleSummaryStatistics shadesOf(Control control) {
        var image = new Image(Ui.display(), control.getSize().x, control.getSize().y);
        var gc = new GC(image);
        gc.setBackground(control.getParent().getBackground());
        gc.fillRectangle(image.getBounds());
        control.print(gc);
        gc.dispose();
        ImageData shot = image.getImageData();
        image.dispose();
        return IntStream.range(0, shot.width * shot.height)
                .mapToDouble(i -> luminance(shot.palette.getRGB(shot.getPixel(i % shot.width, i / shot.width))))
                .summaryStatistics();
    }

    private static double luminance(RGB colour) {
        return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
    }

    private static double linear(int level) {
        double value = level / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
