/** Controls that the game's views and the machine's share. */
package org.sandtable.ui.debug.widgets;
