/** A run as its inputs, and the snapshots by which any point of it is reached again. */
package org.sandtable.debug.history;
