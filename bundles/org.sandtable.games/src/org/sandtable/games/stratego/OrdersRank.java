package org.sandtable.games.stratego;

import java.util.Optional;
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
        return Stream.of(values()).flatMap(rank -> rank.inModel().stream());
    }

    static OrdersRank of(Rank rank) {
        return valueOf(rank.name());
    }

    Optional<Rank> inModel() {
        return this == UNKNOWN ? Optional.empty() : Optional.of(Rank.valueOf(name()));
    }
}
