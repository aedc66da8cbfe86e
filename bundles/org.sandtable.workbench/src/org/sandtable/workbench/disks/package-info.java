/** The viewer of disk images. */
package org.sandtable.workbench.disks;
