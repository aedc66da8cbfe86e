/** New, Import and Export in the File menu. */
package org.sandtable.workbench.wizards;
