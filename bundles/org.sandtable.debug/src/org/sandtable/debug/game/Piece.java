package org.sandtable.debug.game;

import java.util.OptionalInt;
import org.sandtable.model.Square;

/**
 * A unit on the board.
 *
 * @param name its rank, or its name in the forces file
 * @param iconSlot of its face, for {@link Scenario#unitIcon}
 * @param strength empty in Stratego
 * @param exposed whether the enemy knows what it is
 */
public record Piece(UnitId id, Square at, String name, int iconSlot, OptionalInt strength, boolean exposed) {}
