package org.sandtable.ui.editors.icons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sandtable.model.Artwork;
import org.sandtable.model.Icon;
import org.sandtable.model.IconSheet;
import org.sandtable.model.Picture;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.syntax.Wording;

/** One place on the sheet: a slot, filled or not, or else a picture. */
record Subject(Scenario scenario, Optional<Slot> slot, Optional<Artwork> art) {
    /** Every slot of the kinds that a file has, or of both if it has no art, and then its pictures. */
    static List<Subject> allOf(Scenario scenario, IconSheet file) {
        List<Artwork> own = file.getArtworks();
        var subjects = new ArrayList<Subject>();
        for (Slot.Kind kind : Slot.Kind.values()) {
            if (own.isEmpty() || own.stream().anyMatch(kind.type()::isInstance)) {
                kind.slots(scenario).forEach(slot -> subjects.add(of(scenario, slot)));
            }
        }
        own.stream()
                .filter(Picture.class::isInstance)
                .forEach(picture -> subjects.add(new Subject(scenario, Optional.empty(), Optional.of(picture))));
        return subjects;
    }

    static Subject of(Scenario scenario, Slot slot) {
        return new Subject(scenario, Optional.of(slot), slot.icon(scenario).map(Artwork.class::cast));
    }

    Optional<Icon> icon() {
        return art.filter(Icon.class::isInstance).map(Icon.class::cast);
    }

    /** Only the wargame's terrain has effects. */
    Optional<Terrain> terrainWithEffects() {
        return art.filter(each -> each instanceof Terrain && scenario instanceof WargameScenario)
                .map(Terrain.class::cast);
    }

    /** What there is to draw on. Empty if an error has spoilt the rows. */
    Optional<Bitmap> pixels() {
        return Optional.of(
                        art.map(Bitmap::new).orElseGet(() -> slot.orElseThrow().blank(scenario)))
                .filter(Bitmap::isSound);
    }

    boolean is(Slot.Kind kind) {
        return slot.filter(own -> own.kind() == kind).isPresent();
    }

    Optional<String> meaning() {
        return slot.flatMap(own -> own.meaning(scenario));
    }

    /** "9 stone_bridge", "5 free for Blue", or a picture's name. */
    String title() {
        return slot.map(own -> own.number() + "  ").orElse("")
                + art.map(Artwork::getName).orElseGet(this::vacancy);
    }

    private String vacancy() {
        return meaning().isPresent()
                ? "empty"
                : "free"
                        + slot.flatMap(own -> own.side(scenario))
                                .map(side -> " for " + Wording.proper(side))
                                .orElse("");
    }

    Cards.Card card() {
        String note = slot.isPresent()
                ? terrainWithEffects().map(Subject::effectsOf).orElse("")
                : pixels().map(picture -> picture.width() + " by " + picture.height())
                        .orElse("");
        return new Cards.Card(art.map(Bitmap::new), title(), note, meaning().orElse(""));
    }

    static String effectsOf(Terrain terrain) {
        return Costs.inWords(terrain.getCost())
                + (terrain.getModifier() == 0 ? "" : ", " + Costs.modifierInWords(terrain.getModifier()))
                + (terrain.isBombable() ? ", bombable" : "");
    }
}
