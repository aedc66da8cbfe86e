/** Controls and ways of drawing that several editors and views share. None knows of a scenario. */
package org.sandtable.ui.editors.widgets;
