/** The form for a scenario's game file, which is also the scenario's front page. */
package org.sandtable.ui.editors.game;
