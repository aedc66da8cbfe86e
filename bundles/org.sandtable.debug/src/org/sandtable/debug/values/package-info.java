/** A stopped program's call stack, variables and expressions, in the game's terms. */
package org.sandtable.debug.values;
