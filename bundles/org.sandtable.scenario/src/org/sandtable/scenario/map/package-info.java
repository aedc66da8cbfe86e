/** What the map editor's tools make of a gesture: roads and rivers that join up, and stamps. */
package org.sandtable.scenario.map;
