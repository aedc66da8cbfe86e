package org.sandtable.debug.game;

import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.history.Moment;

/**
 * What an opponent said it thinks of one of its enemy's units.
 *
 * @param value in the game's terms, such as a rank
 */
public record Belief(Moment moment, UnitId about, String value, String reason, Position source) {}
