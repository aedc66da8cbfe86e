/** Changing an opponent while its game is under way. */
package org.sandtable.ui.debug.change;
