/** The questions that a designer puts to the lab, the games that each takes, and the answer in words. */
package org.sandtable.lab.study;
