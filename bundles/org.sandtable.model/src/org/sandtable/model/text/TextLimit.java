package org.sandtable.model.text;

/** The room that the games' screens have for each of a scenario's texts. */
public enum TextLimit {
    STRATEGO_TITLE(28),
    WARGAME_TITLE(36),
    BRIEFING(1500),
    COMMANDER(10),
    RANK(10),
    ARMY(12),
    UNIT(14);

    private final int length;

    TextLimit(int length) {
        this.length = length;
    }

    public int length() {
        return length;
    }

    /** The text as the machine shows it. */
    public String fit(String text) {
        return MachineText.fit(text, length);
    }
}
