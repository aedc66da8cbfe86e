package org.sandtable.debug.game;

import org.sandtable.model.Side;

/**
 * One unit, for as long as its game lasts.
 *
 * @param number in a wargame its place in the forces file, from 1; in Stratego the square that it was first seen on
 */
public record UnitId(Side side, int number) {}
