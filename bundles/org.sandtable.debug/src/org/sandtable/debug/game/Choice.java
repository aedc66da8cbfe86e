package org.sandtable.debug.game;

import java.util.List;
import java.util.Optional;
import org.sandtable.model.Square;

/**
 * What an opponent asked the rules to do, which they may still refuse. A unit that stays or holds its fire has
 * {@code to} equal to {@code from}.
 *
 * @param path the squares that it is to enter, in order; none for a shot
 * @param option the one that is this very move, or else the best of those that the move brings the unit nearer to
 */
public record Choice(Optional<Square> from, Optional<Square> to, List<Square> path, Optional<Option> option) {}
