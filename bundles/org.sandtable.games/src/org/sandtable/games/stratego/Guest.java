package org.sandtable.games.stratego;

import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.games.BuildException;
import org.sandtable.games.Match;
import org.sandtable.games.Project;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;

/** An opponent at a game that another program referees, as {@code stratego.guest} seats it. */
public final class Guest {
    private static final String JOIN = "stratego.guest.join";
    private static final String RANK_AT = "stratego.guest.rankAt";
    private static final String SIGHT = "stratego.guest.sight";
    private static final String TELL = "stratego.guest.tell";
    private static final String CHOOSE = "stratego.guest.choose";

    private static final List<String> ENTRY_POINTS = List.of(JOIN, RANK_AT, SIGHT, TELL, CHOOSE);

    public record Move(Square from, Square to) {}

    public record Fight(Rank attacker, Rank defender) {}

    private final Execution execution;

    /** @param project a scenario of Stratego */
    public Guest(Project project, String opponent) throws BuildException {
        var seating = new Seating(Optional.of(opponent), Optional.empty());
        execution = project.draftOnJvm(ENTRY_POINTS, seating).start();
    }

    /**
     * Starts a game, and sets the army up.
     *
     * @param seed its low 32 bits count
     * @return whether the army is fit for battle
     */
    public boolean join(Side side, long seed) throws Fault {
        return execution.call(JOIN, side.getValue(), Match.high(seed), Match.low(seed)) != 0;
    }

    /** Empty where there is no unit, or one whose rank the opponent does not know. */
    public Optional<Rank> rankAt(Square square) throws Fault {
        return OrdersRank.values()[execution.call(RANK_AT, Squares.encode(square))].inModel();
    }

    /** An enemy starts on this square. */
    public void sight(Square square) throws Fault {
        execution.call(SIGHT, Squares.encode(square));
    }

    /** @return false, with nothing changed, if by what the opponent knows this cannot have happened */
    public boolean tell(Side side, Move move, Optional<Fight> fight) throws Fault {
        int from = Squares.encode(move.from());
        int to = Squares.encode(move.to());
        int attacker = number(fight.map(Fight::attacker));
        int defender = number(fight.map(Fight::defender));
        return execution.call(TELL, side.getValue(), from, to, attacker, defender) != 0;
    }

    /** A legal move, or none if the opponent gives up. */
    public Optional<Move> choose() throws Fault {
        int squares = execution.call(CHOOSE);
        return squares == 0
                ? Optional.empty()
                : Optional.of(new Move(Squares.decode(squares >> Byte.SIZE), Squares.decode(squares & 0xFF)));
    }

    private static int number(Optional<Rank> rank) {
        return rank.map(OrdersRank::of).orElse(OrdersRank.UNKNOWN).ordinal();
    }
}
