package org.sandtable.games.wargame;

import java.util.List;

/**
 * One unit's attack on another.
 *
 * @param odds such as {@code 2:1}
 * @param byDie the strength really lost for each face of the die, from 1
 */
public record Duel(int attack, int defence, String odds, List<Losses> byDie) {
    public record Losses(int defender, int attacker) {}

    public double expectedDefenderLoss() {
        return byDie.stream().mapToInt(Losses::defender).average().orElseThrow();
    }

    public double expectedAttackerLoss() {
        return byDie.stream().mapToInt(Losses::attacker).average().orElseThrow();
    }
}
