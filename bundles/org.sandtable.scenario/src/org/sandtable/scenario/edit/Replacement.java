package org.sandtable.scenario.edit;

/**
 * New text for a stretch of a file. A file that does not exist yet counts as empty.
 *
 * @param file its name within the scenario's folder
 * @param offset as an editor counts, without the byte-order mark
 */
public record Replacement(String file, int offset, int length, String text) {}
