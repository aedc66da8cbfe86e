package org.sandtable.ui.editors.game;

import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.model.Side;
import org.sandtable.model.Sides;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.edit.WargameEdits;
import org.sandtable.scenario.edit.WargameEdits.Save;
import org.sandtable.scenario.syntax.Wording;
import org.sandtable.ui.editors.icons.PaletteStrip;

/** The wargame's rules, its saved games and its colours. */
final class WargameSections {
    private WargameSections() {}

    static void add(Sheet sheet) {
        addVictory(sheet, sheet.section("Sides and victory"));
        addSupport(sheet, sheet.section("Behind the lines"));
        new ResultsGrid(sheet, sheet.section("Combat Results Table"));
        Composite saves = sheet.section("Saved games on the disk");
        addSave(sheet, saves, "One player", Save.ONE_PLAYER);
        addSave(sheet, saves, "Two players", Save.TWO_PLAYER);
        addColours(sheet, sheet.section("Colours"));
    }

    private static void addColours(Sheet sheet, Composite section) {
        new Row(sheet, section, "Palette")
                .check(WargameEdits.OWN_PALETTE, "The scenario has its own")
                .withDefault();
        var strip = new PaletteStrip(section, WargameScenario.PALETTE_SIZE, sheet.editing()::apply);
        sheet.toolkit().adapt(strip);
        GridDataFactory.swtDefaults().span(2, 1).applyTo(strip);
        sheet.onShow(strip::show);
    }

    private static void addVictory(Sheet sheet, Composite section) {
        new Row(sheet, section, "A lone player takes")
                .choice(WargameEdits.PLAYER, scenario -> Side.VALUES, Wording::proper)
                .withDefault();
        new Row(sheet, section, "The first move goes to")
                .choice(WargameEdits.FIRST_MOVER, scenario -> Side.VALUES, Wording::proper)
                .withDefault();
        new Row(sheet, section, "All the objectives win for")
                .choice(WargameEdits.OBJECTIVE_WINNERS, scenario -> Sides.VALUES, sides -> switch (sides) {
                    case NONE -> "neither side";
                    case BOTH -> "either side";
                    case BLUE, RED -> Wording.proper(sides);
                })
                .withDefault();
        new Row(sheet, section, "Time limit")
                .check(WargameEdits.HAS_LAST_TURN, "Ends after turn")
                .number(WargameEdits.LAST_TURN, 3)
                .withNote(scenario -> "default: none");
        new Row(sheet, section, "When time runs out")
                .choice(
                        WargameEdits.LAST_TURN_WINNER,
                        scenario -> List.of(Sides.NONE, Sides.BLUE, Sides.RED),
                        sides -> sides == Sides.NONE ? "it is a draw" : Wording.proper(sides) + " wins")
                .withDefault();
    }

    private static void addSupport(Sheet sheet, Composite section) {
        new Row(sheet, section, "Replacements")
                .check(WargameEdits.HAS_REPLACEMENTS, "Resting units regain strength")
                .withDefault();
        new Row(sheet, section, "    from turn")
                .number(WargameEdits.REPLACEMENTS_FROM, 2)
                .withDefault();
        new Row(sheet, section, "    chance each turn")
                .words("1 in")
                .number(WargameEdits.REPLACEMENTS_CHANCE, 2)
                .withDefault();
        new Row(sheet, section, "    strength gained")
                .number(WargameEdits.REPLACEMENTS_GAIN, 2)
                .withDefault();
        for (Side side : Side.VALUES) {
            new Row(sheet, section, Wording.proper(side) + "'s air base")
                    .words("column")
                    .number(WargameEdits.baseColumn(side), 2)
                    .words("row")
                    .number(WargameEdits.baseRow(side), 2)
                    .withDefault();
        }
        new Row(sheet, section, "Bomb damage")
                .check(WargameEdits.OBSTRUCTIONS_CLEARABLE, "Engineers can clear it")
                .withDefault();
    }

    private static void addSave(Sheet sheet, Composite section, String caption, Save save) {
        new Row(sheet, section, caption)
                .check(save.wanted(), "At turn")
                .number(save.turn(), 2)
                .words("from seed")
                .number(save.seed(), 8);
    }
}
