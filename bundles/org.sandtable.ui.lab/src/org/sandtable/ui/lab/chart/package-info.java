/** Charts on a canvas, in the colours of the theme. */
package org.sandtable.ui.lab.chart;
