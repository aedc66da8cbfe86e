package org.sandtable.scenario;

import java.util.Locale;

/** What a scenario can get wrong. */
public enum Rule {
    NO_FOLDER,
    LINK_OUT_OF_FOLDER,
    NO_GAME_FILE,
    TWO_GAME_FILES,
    NEWER_FORMAT,
    WRONG_KIND_OF_FILE,
    MISSING_FILE,
    SYNTAX,
    BAD_VALUE,
    UNKNOWN_NAME,
    MISSING,
    REPEATED,
    OUT_OF_RANGE,
    NO_EFFECT,
    WRONG_SIZE,
    OFF_BOARD,
    TEXT_CHANGED,
    BAD_PIXEL,
    TOO_MANY_COLOURS,
    MISSING_ICON,
    NOT_BOMBABLE,
    ROWS_OVERLAP,
    LAKE_IN_SETUP_ROWS,
    TOO_MANY_PIECES,
    FLAG_COUNT,
    WRONG_COUNTS,
    CANNOT_MOVE,
    BAD_SYMBOL,
    UNKNOWN_SYMBOL,
    UNREACHABLE_OBJECTIVE,
    OBJECTIVES_ALL_HELD,
    EMPTY_ARMY,
    TOO_MANY_UNITS,
    WRONG_SIDE_ICON,
    FORBIDDEN_GROUND,
    SQUARE_TAKEN;

    /** The code of the problems that it reports, such as {@code unknown-name}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
