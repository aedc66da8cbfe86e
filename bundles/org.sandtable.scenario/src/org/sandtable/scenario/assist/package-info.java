/**
 * What a text editor asks about any file of a scenario, Orders included, and the parts that both languages use to
 * answer. Offsets count as an editor does.
 */
package org.sandtable.scenario.assist;
