/** A debug session as the platform's debug model. It only translates: the session owns the state. */
package org.sandtable.ui.debug.model;
