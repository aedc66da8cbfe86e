/**
 * The back end for the Motorola 6809. {@link M6809} is the way in, and {@link FunctionCompiler} lists the stages that a
 * function goes through. Trees are worked out in B or D and addresses in X; U and Y are homes for locals.
 */
package org.sandtable.compiler.m6809;
