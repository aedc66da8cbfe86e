/** Draws grids of squares, be they maps, boards or the pixels of an icon, and takes gestures on them. */
package org.sandtable.ui.editors.board;
