package org.sandtable.scenario.validation;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.validation.Check;
import org.sandtable.model.Game;
import org.sandtable.model.Icon;
import org.sandtable.model.IconSheet;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Stratego;
import org.sandtable.model.Terrain;
import org.sandtable.model.Wargame;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.StrategoSlots;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.syntax.Wording;

/** Icon slots: each is used once, and those that a game always draws are filled. */
public class SlotChecks extends Checks {
    @Check
    void aSlotExists(Icon icon) {
        var range = icon instanceof Terrain
                ? new Range("A terrain slot", 1, scenario().terrainSlots())
                : new Range("A unit slot", 1, scenario().unitSlots());
        if (!range.contains(icon.getSlot())) {
            error(at(icon, Literals.ICON__SLOT), Rule.OUT_OF_RANGE, range.complaint(icon.getSlot()));
        }
    }

    @Check
    void aSlotIsUsedOnce(IconSheet sheet) {
        List<Icon> all = scenario().artworks(Icon.class).toList();
        for (Icon icon : repeats(all, each -> List.of(each.eClass(), each.getSlot()))) {
            String message = "Another " + Wording.noun(icon.eClass()) + " has slot " + icon.getSlot();
            error(at(icon, Literals.ICON__SLOT), Rule.REPEATED, message);
        }
    }

    @Check
    void objectivesAndBlownBridgesOutlastFire(Terrain terrain) {
        boolean isObjective = WargameSlots.holder(terrain.getSlot()).isPresent();
        if (terrain.isBombable() && !WargameSlots.mayBeBombable(terrain.getSlot())) {
            String message = "Terrain " + terrain.getSlot() + " is " + (isObjective ? "an objective" : "a blown bridge")
                    + ", and so cannot be bombable";
            error(at(terrain, Literals.TERRAIN__BOMBABLE), Rule.NOT_BOMBABLE, message);
        }
    }

    @Check
    void strategoHasItsIcons(Stratego game) {
        StrategoScenario scenario = stratego().orElseThrow();
        var needs = new Needs(scenario);
        for (Side side : Side.VALUES) {
            needs.unit(StrategoSlots.back(side), Wording.proper(side) + "'s back");
            for (Rank rank : Rank.VALUES) {
                if (scenario.count(rank) > 0) {
                    needs.unit(StrategoSlots.face(side, rank), Wording.proper(side) + "'s " + rank);
                }
            }
        }
        needs.terrain(StrategoSlots.FIELD, "the field");
        needs.terrain(StrategoSlots.OTHER_FIELD, "the field");
        if (scenario.hasLakes()) {
            for (int slot = StrategoSlots.POND; slot <= StrategoSlots.OPEN_WATER; slot++) {
                needs.terrain(slot, "lakes");
            }
        }
        report(game, needs);
    }

    @Check
    void aWargameHasItsIcons(Wargame game) {
        var needs = new Needs(scenario());
        for (Side side : Side.VALUES) {
            needs.unit(WargameSlots.flipSide(side), Wording.proper(side) + "'s flip side");
        }
        needs.terrain(WargameSlots.EXPLOSION, "the explosion");
        report(game, needs);
    }

    private void report(Game game, Needs needs) {
        if (!needs.unmet().isEmpty()) {
            error(at(game), Rule.MISSING_ICON, "No .icons file has " + Wording.list(needs.unmet(), "or"));
        }
    }

    private record Needs(Scenario scenario, List<String> unmet) {
        Needs(Scenario scenario) {
            this(scenario, new ArrayList<>());
        }

        void unit(int slot, String purpose) {
            if (scenario.unitIcon(slot).isEmpty()) {
                unmet.add("unit " + slot + " (" + purpose + ")");
            }
        }

        void terrain(int slot, String purpose) {
            if (scenario.terrain(slot).isEmpty()) {
                unmet.add("terrain " + slot + " (" + purpose + ")");
            }
        }
    }
}
