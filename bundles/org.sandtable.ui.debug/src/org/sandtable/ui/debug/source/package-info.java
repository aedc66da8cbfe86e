/** The debugger in an Orders editor. */
package org.sandtable.ui.debug.source;
