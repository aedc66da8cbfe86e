package org.sandtable.orders.typing;

import org.sandtable.orders.Mistake;

/** What was found wrong with a node while its type or its value was worked out. */
public record Complaint(Mistake mistake, String message) {}
