/**
 * Page objects. A test runs beside the UI thread, as a user does: it acts by posting key and mouse events, and waits
 * for what it expects to see.
 */
package org.sandtable.workbench.tests.pages;
