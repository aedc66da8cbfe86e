package org.sandtable.games.cache;

/** The kinds of value that a table can hold. */
enum Tag {
    NULL,
    INT,
    LONG,
    BOOLEAN,
    STRING,
    BYTES,
    /** Its one part is its text. */
    PATH,
    /** Its one part is its name. */
    CLASS,
    /** Its parts are its class and its name. */
    ENUM,
    /** Its parts are its class and its components. */
    RECORD,
    OPTIONAL,
    LIST,
    SET,
    /** Its parts are keys and values in turn. */
    MAP
}
