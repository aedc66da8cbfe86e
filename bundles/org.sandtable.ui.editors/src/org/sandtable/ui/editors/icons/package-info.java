/** The graphical editor of icons and pictures. */
package org.sandtable.ui.editors.icons;
