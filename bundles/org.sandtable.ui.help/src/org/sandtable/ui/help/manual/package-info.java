/** The README and the pages of {@code docs/}, read and searched. Nothing here needs a display. */
package org.sandtable.ui.help.manual;
