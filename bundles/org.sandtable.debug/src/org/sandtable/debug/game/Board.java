package org.sandtable.debug.game;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.sandtable.model.Square;
import org.sandtable.model.view.WargameScenario;

/**
 * A position, with nothing hidden.
 *
 * @param terrain for a wargame each square's slot, row by row; empty for Stratego, whose ground never changes
 */
public record Board(List<Piece> pieces, List<Integer> terrain) {
    public static final Board EMPTY = new Board(List.of(), List.of());

    public Optional<Piece> pieceAt(Square square) {
        return pieces.stream().filter(piece -> piece.at().equals(square)).findFirst();
    }

    public Optional<Piece> piece(UnitId id) {
        return pieces.stream().filter(piece -> piece.id().equals(id)).findFirst();
    }

    /** The slot for {@link Scenario#terrainIcon}, with any bridge blown and any objective taken. */
    public OptionalInt terrainAt(Square square) {
        return terrain.isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(terrain.get((square.row() - 1) * WargameScenario.COLUMNS + square.column() - 1));
    }

    /** An equal board that shares what it can with an earlier one, as a long game keeps thousands. */
    Board sharing(Board earlier) {
        if (equals(earlier)) {
            return earlier;
        }
        Map<Piece, Piece> known = earlier.pieces.stream().collect(Collectors.toMap(each -> each, each -> each));
        return new Board(
                pieces.stream().map(piece -> known.getOrDefault(piece, piece)).toList(),
                terrain.equals(earlier.terrain) ? earlier.terrain : terrain);
    }
}
