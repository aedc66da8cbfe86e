/** The two computers and their chips. */
package org.sandtable.machine;
