package org.sandtable.compiler.tms9900;

import java.util.List;
import org.sandtable.compiler.assembly.Item;

/**
 * A function's code for one choice of homes.
 *
 * @param cost its size, with what lies in loops counted more
 */
record Draft(Allocation allocation, List<Item> items, boolean testsResult, long cost) {}
