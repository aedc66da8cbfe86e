/** A game on an emulated computer, recorded, and with or without a debugger. */
package org.sandtable.debug.session;
