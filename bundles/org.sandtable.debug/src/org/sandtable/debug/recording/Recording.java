package org.sandtable.debug.recording;

import java.util.List;
import org.sandtable.debug.history.Input;
import org.sandtable.debug.history.Moment;
import org.sandtable.games.Build;

/**
 * A run that can be played again.
 *
 * @param build with the disk as it was at power-on
 * @param start where its history begins: later than power-on if it took over a game under way
 */
public record Recording(Build build, List<Input> inputs, Moment start, Moment end) {}
