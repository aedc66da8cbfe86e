/** From addresses in a running program to its marks, its functions and their locals. */
package org.sandtable.debug.code;
