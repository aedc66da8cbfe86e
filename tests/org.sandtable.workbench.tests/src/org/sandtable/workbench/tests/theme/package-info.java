/** A change of theme leaves traces until the workbench restarts. Tests run by the alphabet, so these come last. */
package org.sandtable.workbench.tests.theme;
