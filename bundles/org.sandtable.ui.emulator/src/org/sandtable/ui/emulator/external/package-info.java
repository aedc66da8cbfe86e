/** Runs an exported disk in an emulator that the user has installed. */
package org.sandtable.ui.emulator.external;
