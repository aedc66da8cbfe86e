/** The wizard that writes a scenario's disk image. */
package org.sandtable.ui.emulator.export;
