/** Watches a compiled program as it runs on an emulated computer. */
package org.sandtable.debug;
