package org.sandtable.ui.editors.game;

import java.util.Random;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.edit.SetupEdits;
import org.sandtable.scenario.edit.StrategoEdits;
import org.sandtable.scenario.syntax.Wording;
import org.sandtable.scenario.validation.StrategoChecks;
import org.sandtable.ui.editors.widgets.Controls;

/** Stratego's board, rules and army. */
final class StrategoSections {
    private StrategoSections() {}

    static void add(Sheet sheet) {
        addBoard(sheet, sheet.section("Board"));
        addRules(sheet, sheet.section("Rules"));
        addArmy(sheet, sheet.section("Each side's army"));
    }

    private static void addBoard(Sheet sheet, Composite section) {
        new Row(sheet, section, "Columns by rows")
                .number(StrategoEdits.COLUMNS, 2)
                .words("by")
                .number(StrategoEdits.ROWS, 2)
                .withDefault();
        new Row(sheet, section, "Each side sets up on")
                .number(StrategoEdits.SETUP_ROWS, 2)
                .words("rows")
                .withDefault();
        new LakesBoard(sheet, section);
        addFitLink(sheet, section);
    }

    private static void addRules(Sheet sheet, Composite section) {
        for (Side side : Side.VALUES) {
            new Row(sheet, section, Wording.proper(side) + "'s commander")
                    .text(StrategoEdits.commander(side))
                    .withDefault();
        }
        new Row(sheet, section, "After a fight")
                .check(StrategoEdits.SURVIVORS_FACE_UP, "The survivor stays face up")
                .withDefault();
        new Row(sheet, section, "Two-square rule")
                .check(StrategoEdits.TWO_SQUARE_RULE, "No fourth move to and fro")
                .withDefault();
    }

    private static void addArmy(Sheet sheet, Composite section) {
        for (Rank rank : Rank.VALUES) {
            new Row(sheet, section, "Rank " + Ranks.symbol(rank))
                    .number(StrategoEdits.count(rank), 2)
                    .words("×")
                    .text(StrategoEdits.name(rank))
                    .withDefault();
        }
        Label total = Messages.caption(sheet, section, "");
        sheet.onShow(scenario -> {
            var board = (StrategoScenario) scenario;
            total.setText("In all " + Wording.count(board.armySize(), "piece") + ", on "
                    + Wording.count(board.homeSize(), "square") + ".");
        });
        addFitLink(sheet, section);
    }

    /** A change of board or army leaves the set-ups behind. */
    private static void addFitLink(Sheet sheet, Composite section) {
        Control link = sheet.link(
                section,
                "Fit the set-ups to this board and army",
                () -> sheet.apply(scenario -> {
                    var board = (StrategoScenario) scenario;
                    return SetupEdits.fit(board, board.setups(), new Random());
                }));
        GridDataFactory.swtDefaults().span(2, 1).align(SWT.CENTER, SWT.CENTER).applyTo(link);
        sheet.onShow(scenario -> Controls.include(link, hasMisfits(scenario)));
    }

    private static boolean hasMisfits(Scenario scenario) {
        var board = (StrategoScenario) scenario;
        return StrategoChecks.hasBoardAndArmy(board)
                && board.setups().stream().anyMatch(setup -> SetupEdits.isMisfit(board, setup));
    }
}
