/**
 * Changes to a scenario as replacements of text. They are placed through Xtext's node model and never written by its
 * serializer, so comments and layout survive.
 */
package org.sandtable.scenario.edit;
