/** A debugged game below its source: registers, machine code, video memory, cycles and room. */
package org.sandtable.debug.machine;
