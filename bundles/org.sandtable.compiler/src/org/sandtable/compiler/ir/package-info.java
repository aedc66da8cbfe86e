/**
 * The intermediate representation. A {@link Program} is functions and globals; a {@link Function} is blocks of
 * {@link Instruction}s; their operands are {@link Expr} trees.
 *
 * <p>Trees rather than three-address code, because both CPUs have rich addressing modes and the 6809 has a single
 * accumulator: a back end does best when it sees a whole expression. Trees have no effects, so they can be evaluated in
 * any order, or by a debugger from outside. Every value is 16 bits wide. {@link Width} belongs to storage: reading a
 * byte gives 0 to 255, and writing one keeps the low 8 bits.
 */
package org.sandtable.compiler.ir;
