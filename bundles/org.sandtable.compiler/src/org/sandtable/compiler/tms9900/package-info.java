/**
 * The TMS9900 back end. Start reading at {@link org.sandtable.compiler.tms9900.Tms9900#compile}.
 *
 * <p>The CPU's registers are words of memory, so every home is a {@code Slot} with a fixed address: a register to the
 * functions that run in its workspace, and a plain memory operand to all others.
 */
package org.sandtable.compiler.tms9900;
