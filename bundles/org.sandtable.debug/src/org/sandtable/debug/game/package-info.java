/** A game as its designer sees it: the board, the computer's decisions and beliefs, and the events. */
package org.sandtable.debug.game;
