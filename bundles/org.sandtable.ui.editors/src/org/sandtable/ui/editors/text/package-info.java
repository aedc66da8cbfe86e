/** Joins the languages' assistants to the platform's generic editor. */
package org.sandtable.ui.editors.text;
