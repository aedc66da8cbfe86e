/** What the back ends share: a function's loops, and the finding of homes for its locals. */
package org.sandtable.compiler.codegen;
