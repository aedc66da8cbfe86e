/** The command line. */
package org.sandtable.cli;
