package org.sandtable.games.stratego;

import java.util.stream.Stream;
import org.sandtable.model.Rank;

/** The enum {@code Rank} of {@code stratego.ranks}, in its order. */
enum OrdersRank {
    UNKNOWN,
    SPY,
    SCOUT,
    MINER,
    SERGEANT,
    LIEUTENANT,
    CAPTAIN,
    MAJOR,
    COLONEL,
    GENERAL,
    MARSHAL,
    BOMB,
    FLAG;

    /** The scenario's ranks in this order, which is to say all that follow {@link #UNKNOWN}. */
    static Stream<Rank> known() {
        return Stream.of(values()).skip(1).map(rank -> Rank.valueOf(rank.name()));
    }
}
