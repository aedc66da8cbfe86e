package org.sandtable.scenario.validation;

import java.util.Locale;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.validation.Check;
import org.sandtable.model.Army;
import org.sandtable.model.Game;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.RankSetting;
import org.sandtable.model.Stratego;
import org.sandtable.model.Unit;
import org.sandtable.model.text.MachineText;
import org.sandtable.model.text.TextLimit;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.syntax.Wording;

/** Texts that a machine has to show. */
public class TextChecks extends Checks {
    @Check
    void aGameHasATitle(Game game) {
        if (game.getTitle() == null) {
            error(at(game), Rule.MISSING, "The game needs a title, such as: title \"Waterloo\"");
        }
    }

    @Check
    void theTitleFits(Game game) {
        warnIfChanged(
                game,
                Literals.GAME__TITLE,
                game instanceof Stratego ? TextLimit.STRATEGO_TITLE : TextLimit.WARGAME_TITLE);
    }

    @Check
    void theBriefingFits(Game game) {
        String briefing = game.getBriefing();
        int length = MachineText.fit(briefing, Integer.MAX_VALUE).length();
        int room = TextLimit.BRIEFING.length();
        if (length > room) {
            String message = "The briefing has " + length + " characters, and the machine shows the first " + room;
            warning(at(game, Literals.GAME__BRIEFING), Rule.TEXT_CHANGED, message);
        }
        briefing.codePoints()
                .mapToObj(Character::toString)
                .filter(character -> !isShownAsWritten(character, TextLimit.BRIEFING))
                .findFirst()
                .ifPresent(character -> warning(
                        at(game, Literals.GAME__BRIEFING),
                        Rule.TEXT_CHANGED,
                        "The machine's font lacks some characters of the briefing: it shows " + Wording.quote(character)
                                + " as " + Wording.quote(TextLimit.BRIEFING.fit(character))));
    }

    @Check
    void theCommandersNamesFit(Stratego game) {
        warnIfChanged(game, Literals.STRATEGO__BLUE_COMMANDER, TextLimit.COMMANDER);
        warnIfChanged(game, Literals.STRATEGO__RED_COMMANDER, TextLimit.COMMANDER);
    }

    @Check
    void aRanksNameFits(RankSetting setting) {
        warnIfChanged(setting, Literals.RANK_SETTING__NAME, TextLimit.RANK);
    }

    @Check
    void anArmysNameFits(Army army) {
        warnIfChanged(army, Literals.ARMY__NAME, TextLimit.ARMY);
    }

    @Check
    void aUnitsNameFits(Unit unit) {
        warnIfChanged(unit, Literals.UNIT__NAME, TextLimit.UNIT);
    }

    private void warnIfChanged(EObject owner, EAttribute feature, TextLimit limit) {
        if (owner.eGet(feature) instanceof String text && !isShownAsWritten(text, limit)) {
            boolean cut = MachineText.fit(text, Integer.MAX_VALUE).length() > limit.length();
            String reason = cut ? "it has room for " + limit.length() + " characters" : "its font has only ASCII 32-95";
            String message = "The machine shows this as " + Wording.quote(limit.fit(text)) + ": " + reason;
            warning(at(owner, feature), Rule.TEXT_CHANGED, message);
        }
    }

    private static boolean isShownAsWritten(String text, TextLimit limit) {
        return limit.fit(text).equals(text.toUpperCase(Locale.ROOT));
    }
}
