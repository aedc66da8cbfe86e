/** Turns Orders into code for the TMS9900, the 6809 and the JVM. */
package org.sandtable.compiler;
