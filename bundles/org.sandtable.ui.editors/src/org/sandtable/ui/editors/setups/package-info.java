/** The graphical editor of Stratego's set-ups. */
package org.sandtable.ui.editors.setups;
