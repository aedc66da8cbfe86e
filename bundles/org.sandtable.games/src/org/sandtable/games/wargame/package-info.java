/** The wargame: what its Orders modules are given from a scenario. */
package org.sandtable.games.wargame;
