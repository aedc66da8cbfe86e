/** A run, with all that it takes to debug it again, as one file. */
package org.sandtable.debug.recording;
