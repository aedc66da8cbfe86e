/** The machine under a debugged game: registers, memory, disassembly, video memory, cycles and room. */
package org.sandtable.ui.debug.machine;
