/** The debugger in the workbench. A view starts at {@link Debugger}. */
package org.sandtable.ui.debug;
