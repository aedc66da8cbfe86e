/** The Emulator view: screen, keyboard and controls. */
package org.sandtable.ui.emulator.view;
