/**
 * What the two assemblers share. {@link SourceLine} and {@link OperandReader} read text; a back end turns that, or the
 * compiler's output, into {@link Item}s; {@link Layout} gives them addresses and bytes.
 */
package org.sandtable.compiler.assembly;
