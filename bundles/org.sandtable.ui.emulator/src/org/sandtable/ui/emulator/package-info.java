/** A computer running in real time, with its sound. Nothing here needs a display. */
package org.sandtable.ui.emulator;
