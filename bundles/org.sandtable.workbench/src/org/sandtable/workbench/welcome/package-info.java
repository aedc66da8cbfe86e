/** What a newcomer meets: the first copies of the shipped scenarios, the welcome page and About. */
package org.sandtable.workbench.welcome;
