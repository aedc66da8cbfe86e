package org.sandtable.model.view;

import org.sandtable.model.Rank;

/** What the manual says of each of Stratego's ranks. */
public final class Ranks {
    private static final int MARSHAL_POINTS = 10;

    private Ranks() {}

    /** From 10 for the Marshal down to 1 for the Spy, then B and F. */
    public static String symbol(Rank rank) {
        return switch (rank) {
            case BOMB -> "B";
            case FLAG -> "F";
            default -> Integer.toString(MARSHAL_POINTS - rank.ordinal());
        };
    }

    public static boolean moves(Rank rank) {
        return rank != Rank.BOMB && rank != Rank.FLAG;
    }

    public static String usualName(Rank rank) {
        return rank.getName().charAt(0) + rank.getLiteral().substring(1);
    }

    public static int usualCount(Rank rank) {
        return switch (rank) {
            case MARSHAL, GENERAL, SPY, FLAG -> 1;
            case COLONEL -> 2;
            case MAJOR -> 3;
            case CAPTAIN, LIEUTENANT, SERGEANT -> 4;
            case MINER -> 5;
            case BOMB -> 6;
            case SCOUT -> 8;
        };
    }
}
