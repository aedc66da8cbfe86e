/** Syntax colouring from the languages' own lexers. */
package org.sandtable.ui.editors.colouring;
