/** Watches a compiled program as it runs on an emulated computer. The debugger starts at {@code session}. */
package org.sandtable.debug;
