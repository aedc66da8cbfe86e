/** Shows the manual in the workbench. It is set as styled text, since many desktops have no browser for SWT. */
package org.sandtable.ui.help;
