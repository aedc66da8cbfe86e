/** The Color Computer's disks: JVC sector images, the RS-DOS file system on them, and the files that LOADM reads. */
package org.sandtable.disk.rsdos;
