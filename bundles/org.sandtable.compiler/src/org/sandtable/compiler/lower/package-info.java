/**
 * Turns checked Orders into IR, plainly: improving it is the optimiser's job. {@link Lowering} decides
 * which copies of functions and variables a program has; {@link Statements} and {@link Expressions} translate one.
 */
package org.sandtable.compiler.lower;
