/** Takes a game under way into a newly built program: after a change to its source, or from a simulation. */
package org.sandtable.debug.change;
