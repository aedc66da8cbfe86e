/** The ways in which a game comes under the debugger. */
package org.sandtable.ui.debug.launch;
