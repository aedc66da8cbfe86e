/** The icons that a designer can start from. */
package org.sandtable.games.library;
