package org.sandtable.scenario.validation;

import java.util.function.Function;
import org.eclipse.xtext.validation.Check;
import org.sandtable.model.Army;
import org.sandtable.model.BattleMap;
import org.sandtable.model.Document;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.SetupBook;
import org.sandtable.model.Side;
import org.sandtable.model.Stratego;
import org.sandtable.model.Wargame;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.syntax.Wording;

/** Which files a folder holds. */
public class FolderChecks extends Checks {
    @Check
    void strategoHasSetups(Stratego game) {
        if (scenario().documents(SetupBook.class).findAny().isEmpty()) {
            error(at(game), Rule.MISSING_FILE, "Stratego needs a .setups file, from which the computer sets up");
        }
    }

    @Check
    void aWargameHasAMap(Wargame game) {
        if (scenario().documents(BattleMap.class).findAny().isEmpty()) {
            error(at(game), Rule.MISSING_FILE, "A wargame needs a .map file");
        }
    }

    @Check
    void aWargameHasBothArmies(Wargame game) {
        for (Side side : Side.VALUES) {
            if (wargame().orElseThrow().army(side).isEmpty()) {
                error(at(game), Rule.MISSING_FILE, "A wargame needs a .forces file that starts 'army " + side + "'");
            }
        }
    }

    @Check
    void aFileSuitsItsGame(Document document) {
        if (document instanceof SetupBook && wargame().isPresent()) {
            error(at(document), Rule.WRONG_KIND_OF_FILE, "Set-ups belong to Stratego, and this scenario is a wargame");
        } else if ((document instanceof BattleMap || document instanceof Army)
                && stratego().isPresent()) {
            String message = "Maps and forces belong to a wargame, and this scenario is Stratego";
            error(at(document), Rule.WRONG_KIND_OF_FILE, message);
        }
    }

    @Check
    void thereIsOneMap(BattleMap map) {
        if (repeatsAnother(BattleMap.class, BattleMap::eClass)) {
            error(at(map), Rule.REPEATED, "A wargame has one map, and another file already holds it");
        }
    }

    @Check
    void aSideHasOneArmy(Army army) {
        if (repeatsAnother(Army.class, Army::getSide)) {
            String message = "Another file already holds " + Wording.proper(army.getSide()) + "'s army";
            error(at(army, Literals.ARMY__SIDE), Rule.REPEATED, message);
        }
    }

    private <T extends Document> boolean repeatsAnother(Class<T> kind, Function<T, ?> key) {
        return !repeats(scenario().documents(kind).toList(), key).isEmpty();
    }
}
