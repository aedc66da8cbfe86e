package org.sandtable.scenario.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Artwork;
import org.sandtable.model.Document;
import org.sandtable.model.Game;
import org.sandtable.model.Icon;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Picture;
import org.sandtable.model.Side;
import org.sandtable.model.Terrain;
import org.sandtable.model.text.Problem;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.scenario.art.Livery;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.syntax.Wording;

/** Edits that fill, empty and exchange slots. Those that take something away are refused if it would be missed. */
public final class SlotEdits {
    private static final Phrase SLOT = new Phrase("", Literals.ICON__SLOT);

    private final Path folder;
    private final Scenario scenario;

    public SlotEdits(Path folder, Scenario scenario) {
        this.folder = folder;
        this.scenario = scenario;
    }

    /** Redraws the icon in a slot. An empty slot gets one, named for what the slot is. */
    public Edit draw(Slot slot, Bitmap pixels) {
        return slot.icon(scenario)
                .map(icon -> ArtEdits.redraw(icon, pixels.rows()))
                .orElseGet(() -> ArtEdits.add(scenario, slot.newIcon(nameFor(slot), pixels)));
    }

    private String nameFor(Slot slot) {
        String wish = slot.meaning(scenario)
                .orElse(slot.side(scenario).map(side -> side + " ").orElse("") + slot);
        return new FreshNames(scenario, slot.kind().type()).take(wish.replace("'s", ""));
    }

    /** The first free slot of the same kind and side that is not reserved. */
    public Slot freeSlotLike(Slot slot) throws EditRefused {
        return slot.ordinaryLike(scenario).stream()
                .filter(other -> other.icon(scenario).isEmpty())
                .findFirst()
                .orElseThrow(() -> new EditRefused("There is no free " + slot.kind() + " slot"
                        + slot.side(scenario)
                                .map(side -> " for " + Wording.proper(side))
                                .orElse("")));
    }

    public Edit duplicate(Icon icon, Slot free) {
        return Edit.of("Duplicate " + icon.getName(), List.of(copy(icon, free, icon.getName(), new Bitmap(icon))));
    }

    /**
     * Redraws or fills the {@link Slot#opposite} slot, in that side's colours.
     *
     * @param pixels the icon's own, or those made to face the other way
     */
    public Edit copyToOtherSide(Icon icon, Bitmap pixels) throws EditRefused {
        Slot other = Slot.of(icon)
                .opposite(scenario)
                .orElseThrow(() -> new EditRefused("Only units and objectives have another side"));
        Bitmap recoloured = Livery.of(scenario, other.kind()).changeSides(pixels);
        Edit copy = other.icon(scenario)
                .map(old -> ArtEdits.redraw(old, recoloured.rows()))
                .orElseGet(() -> copy(icon, other, nameOnOtherSide(icon, other), recoloured));
        return Edit.of("Copy " + icon.getName() + " to the Other Side", List.of(copy));
    }

    private String nameOnOtherSide(Icon icon, Slot other) {
        Side side = other.side(scenario)
                .or(() -> WargameSlots.holder(other.number()))
                .orElseThrow();
        return side + "_" + icon.getName().replaceFirst("(?i)^(blue|red)[_-]", "");
    }

    private Edit copy(Icon icon, Slot slot, String wish, Bitmap pixels) {
        String name = new FreshNames(scenario, slot.kind().type()).take(wish);
        return ArtEdits.add(scenario, slot.copyOf(icon, name, pixels));
    }

    /** Moves an icon. One that is in the way takes its old slot. */
    public Edit move(Icon icon, Slot slot) throws EditRefused {
        var changes = new ArrayList<>(SLOT.set(icon, Integer.toString(slot.number())));
        slot.icon(scenario)
                .filter(other -> other != icon)
                .ifPresent(other -> changes.addAll(SLOT.set(other, Integer.toString(icon.getSlot()))));
        return unlessHarmful(
                new Edit("Move " + icon.getName(), changes),
                Wording.quote(icon.getName()) + " cannot move to slot " + slot.number());
    }

    /** Deletes art that nothing shows, with its entry in the map's legend. A picture stops being the splash. */
    public Edit delete(Artwork art) throws EditRefused {
        String refusal = Wording.quote(art.getName()) + " cannot be deleted";
        List<ArtUses.Use> uses = art instanceof Picture ? List.of() : ArtUses.of(art);
        if (!uses.isEmpty()) {
            throw new EditRefused(refusal + ", because it is used by:"
                    + lines(uses.stream()
                            .map(use -> "%s (%s, line %s)"
                                    .formatted(
                                            use.words(),
                                            use.mention().file(),
                                            use.mention().line()))
                            .toList()));
        }
        var changes = new ArrayList<>(List.of(new Layout(art).removeParagraph(NodeModelUtils.getNode(art))));
        for (ArtNames.Use use : ArtNames.uses(art)) {
            if (use.user() instanceof Game) {
                changes.addAll(GameEdits.SPLASH.rewrite(scenario, "").replacements());
            } else if (art instanceof Terrain) {
                changes.add(new Layout(use.user()).remove(List.of(NodeModelUtils.getNode(use.user()))));
            }
        }
        return unlessHarmful(new Edit("Delete " + art.getName(), changes), refusal);
    }

    /** Tries the edit, since only the checks know all that a game needs of its slots. */
    private Edit unlessHarmful(Edit edit, String refusal) throws EditRefused {
        var errors = new ArrayList<>(errorsAfter(edit));
        if (!errors.isEmpty()) {
            errorsAfter(new Edit("", List.of())).forEach(errors::remove);
        }
        if (!errors.isEmpty()) {
            throw new EditRefused(refusal + ". That would leave these errors:"
                    + lines(errors.stream().distinct().toList()));
        }
        return edit;
    }

    private List<String> errorsAfter(Edit edit) {
        Map<String, String> texts = scenario.documents(Document.class)
                .collect(Collectors.toMap(
                        Layout::fileOf, document -> edit.applyTo(Layout.fileOf(document), Layout.textOf(document))));
        return ScenarioFolder.load(folder, texts).problems().stream()
                .filter(Problem::isError)
                .map(error -> error.message() + " (" + error.file().getFileName() + ")")
                .toList();
    }

    private static String lines(List<String> items) {
        return items.stream().map(item -> "\n    " + item).collect(Collectors.joining());
    }
}
