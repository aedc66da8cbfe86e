/** The Balance Lab view: a question on the left, and its answer on the right as the games come in. */
package org.sandtable.ui.lab;
