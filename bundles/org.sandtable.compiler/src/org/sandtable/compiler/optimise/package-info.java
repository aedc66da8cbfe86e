/**
 * Makes the IR smaller and faster, for every back end. Start reading at {@link Optimiser#optimise}.
 *
 * <p>No pass assumes the value of a pinned local, or drops a write to one. A program passes the same exact marks in the
 * same order, but for checks that cannot fail.
 */
package org.sandtable.compiler.optimise;
