/** Makes the platform save files as the rest of Sandtable does: aside, and then moved into place. */
package org.sandtable.workbench.files;
