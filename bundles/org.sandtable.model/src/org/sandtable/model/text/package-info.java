/** What the scenario files and Orders share: reading a source file, and telling its author what is wrong with it. */
package org.sandtable.model.text;
