/** An army as its editor shows it: in words and totals, and whatever errors of meaning it has. */
package org.sandtable.scenario.forces;
