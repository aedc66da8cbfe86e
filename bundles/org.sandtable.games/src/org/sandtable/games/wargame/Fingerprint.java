package org.sandtable.games.wargame;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.CombatResults;
import org.sandtable.model.view.Combatant;
import org.sandtable.model.view.WargameScenario;

/**
 * Tells whether a saved game belongs to a scenario. It covers all that affects play: the ground, the settings and
 * the units. Saves outlive releases, so neither the values nor their order may ever change.
 */
final class Fingerprint {
    private final CRC32 crc = new CRC32();

    private Fingerprint() {}

    /** The high word, then the low. */
    static List<Integer> of(WargameScenario scenario) {
        var print = new Fingerprint();
        print.addGround(scenario);
        print.addSettings(scenario);
        for (Side side : Side.VALUES) {
            print.add(scenario.units(side).size());
            scenario.units(side).forEach(print::addUnit);
        }
        long value = print.crc.getValue();
        return List.of((int) (value >> 16), (int) (value & 0xFFFF));
    }

    private void addGround(WargameScenario scenario) {
        scenario.squares().forEach(square -> add(scenario.terrainAt(square).getSlot()));
        for (int slot = 1; slot <= scenario.terrainSlots(); slot++) {
            scenario.terrain(slot)
                    .ifPresent(terrain -> add(
                            terrain.getSlot(), terrain.getCost(), terrain.getModifier(), bit(terrain.isBombable())));
        }
    }

    private void addSettings(WargameScenario scenario) {
        var results = scenario.combatResults();
        for (int die = 1; die <= CombatResults.FACES; die++) {
            for (int column = 0; column < CombatResults.COLUMNS; column++) {
                add(results.defenderLoss(die, column), results.attackerLoss(die, column));
            }
        }
        scenario.replacements().ifPresent(terms -> add(terms.getFromTurn(), terms.getOneIn(), terms.getGain()));
        for (Side side : Side.VALUES) {
            add(scenario.base(side));
            add(bit(scenario.winsByObjectives(side)));
        }
        add(bit(scenario.obstructionsClearable()), scenario.lastTurn().orElse(0));
        add(scenario.lastTurnWinner().map(Side::getValue).orElse(-1));
        add(scenario.firstMover().getValue(), scenario.player().getValue());
    }

    private void addUnit(Combatant unit) {
        add(unit.type().getValue(), unit.strength(), unit.move(), unit.range(), unit.entryTurn());
        add(unit.square());
        add(unit.aggression(), unit.waitsUntil());
        add(unit.holds().orElse(new Square(0, 0)));
    }

    private void add(Square square) {
        add(square.column(), square.row());
    }

    private void add(int... values) {
        for (int value : values) {
            crc.update(ByteBuffer.allocate(Integer.BYTES).putInt(value).array());
        }
    }

    private static int bit(boolean flag) {
        return flag ? 1 : 0;
    }
}
