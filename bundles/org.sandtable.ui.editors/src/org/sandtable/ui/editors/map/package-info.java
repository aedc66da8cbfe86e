/** The map editor. */
package org.sandtable.ui.editors.map;
