/** Breakpoints that the workspace keeps, and how a session learns of them. */
package org.sandtable.ui.debug.breakpoints;
