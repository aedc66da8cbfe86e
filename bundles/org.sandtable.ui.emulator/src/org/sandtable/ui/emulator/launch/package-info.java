/** The Sandtable Game launch type. */
package org.sandtable.ui.emulator.launch;
