/** Games that the computer plays against itself, and their statistics. */
package org.sandtable.lab;
