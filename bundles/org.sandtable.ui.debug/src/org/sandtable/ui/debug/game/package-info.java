/** The debugger in the game's own terms: the Decision and Timeline views, and stops and steps that need no code. */
package org.sandtable.ui.debug.game;
