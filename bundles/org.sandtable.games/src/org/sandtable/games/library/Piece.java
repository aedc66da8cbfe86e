package org.sandtable.games.library;

import java.util.Optional;
import org.sandtable.model.Icon;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.art.Colours;
import org.sandtable.scenario.art.Slot;

/**
 * An icon of the library.
 *
 * @param source what gives its colours and its slot their meaning
 */
public record Piece(Icon icon, Scenario source) {
    public String name() {
        return icon.getName();
    }

    public Slot home() {
        return Slot.of(icon);
    }

    /** Its pixels in a scenario's own colours. */
    public Bitmap pixelsFor(Scenario scenario) {
        return Colours.of(scenario).adopt(new Bitmap(icon), Colours.of(source));
    }

    /** A bridge's blown form, or an objective in the other side's hands, and the other way round. */
    Optional<Piece> partner() {
        return home().partner(source).flatMap(slot -> slot.icon(source)).map(other -> new Piece(other, source));
    }
}
