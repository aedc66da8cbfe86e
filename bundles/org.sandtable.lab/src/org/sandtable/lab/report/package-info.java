/** Results as tables, for a window, a terminal or a spreadsheet. */
package org.sandtable.lab.report;
