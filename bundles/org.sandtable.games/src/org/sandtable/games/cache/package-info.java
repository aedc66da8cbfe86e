/** Keeps what is slow to make, in memory and on disk, under all that it was made from. */
package org.sandtable.games.cache;
