/** The file systems of the two computers. */
package org.sandtable.disk;
