package org.sandtable.lab.survey;

/** What has become of an objective, summed over games. */
public final class ObjectiveRecord {
    private final Cast.Objective objective;
    private long captures;
    private int gamesTaken;
    private int gamesLost;
    private long turnsOfFirstCapture;

    ObjectiveRecord(Cast.Objective objective) {
        this.objective = objective;
    }

    /** Only for the record of a single game. */
    void changesHands(int turn) {
        if (captures++ == 0) {
            gamesTaken = 1;
            turnsOfFirstCapture = turn;
        }
        gamesLost = 1 - gamesLost;
    }

    void add(ObjectiveRecord other) {
        captures += other.captures;
        gamesTaken += other.gamesTaken;
        gamesLost += other.gamesLost;
        turnsOfFirstCapture += other.turnsOfFirstCapture;
    }

    public Cast.Objective objective() {
        return objective;
    }

    /** By either side. */
    public long captures() {
        return captures;
    }

    /** The games in which it fell at least once. */
    public int gamesTaken() {
        return gamesTaken;
    }

    /** The games at whose end its first holder did not have it. */
    public int gamesLost() {
        return gamesLost;
    }

    /** Not a number if it never fell. */
    public double meanTurnOfFall() {
        return (double) turnsOfFirstCapture / gamesTaken;
    }
}
