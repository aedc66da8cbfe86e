/** What the Run menu and the tool bar add to the platform's commands. */
package org.sandtable.ui.debug.commands;
