/** The editor with a graphical page and a text page over one document. */
package org.sandtable.ui.editors.graphical;
