package org.sandtable.games.wargame;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.sandtable.model.Square;

/**
 * Where a unit can go in one move, and what it can hit.
 *
 * @param moves the least that it pays for each square on which it can stop, other than its own
 * @param shots what its fire comes to on each square in range of where it stands
 * @param targetsAfterMoving the enemies that it can harm only if it moves first
 */
public record Reach(Map<Square, Integer> moves, Map<Square, Shot> shots, Set<Square> targetsAfterMoving) {
    /** As the Orders module {@code wargame.forecast} has it. */
    public enum Shot {
        TOO_FAR,
        USELESS,
        HITS_GROUND,
        HITS_ENEMY
    }

    public Reach {
        moves = Map.copyOf(moves);
        shots = Map.copyOf(shots);
        targetsAfterMoving = Set.copyOf(targetsAfterMoving);
    }

    /** The enemies that it can harm from where it stands. */
    public Set<Square> targets() {
        return squaresWhere(Shot.HITS_ENEMY);
    }

    /** The bridges that it can blow and the ground that it can obstruct, from where it stands. */
    public Set<Square> groundTargets() {
        return squaresWhere(Shot.HITS_GROUND);
    }

    private Set<Square> squaresWhere(Shot shot) {
        return shots.keySet().stream().filter(at -> shots.get(at) == shot).collect(Collectors.toSet());
    }
}
