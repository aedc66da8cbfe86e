package org.sandtable.scenario.assist;

/** What sort of thing a proposal or a line of an outline stands for. */
public enum Category {
    KEYWORD,
    MODULE,
    TYPE,
    FUNCTION,
    EVENT,
    CONSTANT,
    VARIABLE,
    SETTING,
    ART
}
