/** What the machines' back ends share in finding homes for locals. */
package org.sandtable.compiler.codegen;
