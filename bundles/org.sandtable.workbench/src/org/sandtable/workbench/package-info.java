/** The application: its window, menus and perspective, and the first start. */
package org.sandtable.workbench;
