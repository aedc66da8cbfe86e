package org.sandtable.exchange;

import java.util.List;
import org.sandtable.model.Picture;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.Screen;
import org.sandtable.scenario.edit.ArtEdits;
import org.sandtable.scenario.edit.FreshNames;

/** Makes a picture the one that opens the game. */
final class SplashImport {
    private SplashImport() {}

    static void add(Pixels picture, Draft draft) {
        Scenario scenario = draft.scenario();
        var inks = new Inks(scenario);
        List<String> rows = inks.rowsOf(fit(picture, Screen.of(scenario), draft));
        inks.report(draft);
        Picture old = scenario.game().getSplash();
        if (old != null) {
            draft.add(ArtEdits.redraw(old, rows), "Redrew the splash picture " + old.getName());
        } else {
            String name =
                    new FreshNames(scenario, Picture.class).take(draft.source().stem());
            draft.add(ArtEdits.addPicture(scenario, name, rows), "Added the splash picture " + name);
        }
    }

    /** Shrinks a picture that is too large, keeping its shape. On the TI it is then centred on the whole screen. */
    private static Pixels fit(Pixels picture, Screen screen, Draft draft) {
        double scale = Math.min((double) screen.width() / picture.width(), (double) screen.height() / picture.height());
        Pixels shown = picture;
        if (scale < 1) {
            shown = picture.scaled(times(picture.width(), scale), times(picture.height(), scale));
            draft.warn(1, "The picture was shrunk from " + picture.size() + " to " + shown.size());
        }
        if (screen != Screen.TI) {
            return shown;
        }
        // A margin of whole spans leaves art that was drawn for the TI within its colour limits.
        int margin = (screen.width() - shown.width()) / 2 / Screen.COLOUR_SPAN * Screen.COLOUR_SPAN;
        return shown.part(-margin, (shown.height() - screen.height()) / 2, screen.width(), screen.height());
    }

    private static int times(int length, double scale) {
        return Math.max(1, (int) Math.round(length * scale));
    }
}
