/** Stratego's set-ups as values to rearrange, and advice on them. */
package org.sandtable.scenario.setups;
