/** Estimates with their 95% confidence intervals, and a test of whether two runs differ. */
package org.sandtable.lab.statistics;
