/** The 128K Tandy Color Computer 3, a file for each chip. {@link org.sandtable.machine.coco.Coco3} wires them up. */
package org.sandtable.machine.coco;
