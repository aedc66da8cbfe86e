/** The JVM back end: a program becomes one class, and each running copy of it an object with its own memory. */
package org.sandtable.compiler.jvm;
