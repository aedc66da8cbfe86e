/** The TI-99/4A with the 32K expansion and one disk drive. {@code Ti99} is the way in; the rest is a file a chip. */
package org.sandtable.machine.ti;
