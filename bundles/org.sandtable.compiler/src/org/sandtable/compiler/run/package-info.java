/** A running program as its host sees it, whichever back end compiled it. */
package org.sandtable.compiler.run;
