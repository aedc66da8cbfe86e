/** The forces editor: an order of battle, its counters on the map, and what the rules make of the selected unit. */
package org.sandtable.ui.editors.forces;
