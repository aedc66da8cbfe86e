/** The games' Orders source, and the way from a scenario to a program and a disk. */
package org.sandtable.games;
