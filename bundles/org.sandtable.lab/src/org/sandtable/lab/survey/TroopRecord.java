package org.sandtable.lab.survey;

/** How a unit or a rank has fared, summed over games. */
public final class TroopRecord {
    private final Cast.Troop troop;
    long fights;
    long captures;
    long suffered;
    double inflicted;
    private long deaths;
    private long turnsOfDeath;

    TroopRecord(Cast.Troop troop) {
        this.troop = troop;
    }

    void dies(int turn) {
        deaths++;
        turnsOfDeath += turn;
    }

    void add(TroopRecord other) {
        fights += other.fights;
        captures += other.captures;
        suffered += other.suffered;
        inflicted += other.inflicted;
        deaths += other.deaths;
        turnsOfDeath += other.turnsOfDeath;
    }

    public Cast.Troop troop() {
        return troop;
    }

    /** As attacker or defender. */
    public long fights() {
        return fights;
    }

    public long captures() {
        return captures;
    }

    public long suffered() {
        return suffered;
    }

    /** Units that fire at one enemy share its loss equally. */
    public double inflicted() {
        return inflicted;
    }

    public long deaths() {
        return deaths;
    }

    /** Not a number if it never died. */
    public double meanTurnOfDeath() {
        return (double) turnsOfDeath / deaths;
    }
}
