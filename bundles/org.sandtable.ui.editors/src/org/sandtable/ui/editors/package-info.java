/** Scenarios as projects: their text editors, and the markers that show their problems. */
package org.sandtable.ui.editors;
