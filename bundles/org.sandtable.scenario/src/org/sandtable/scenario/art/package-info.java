/** What can be done to pixel art, and what its slots and colours mean. Nothing here touches a file. */
package org.sandtable.scenario.art;
