package dev.waybake.internal.index;

/** How much of a route a query wants. */
public enum Detail {
    COST,
    /** At least its first move. */
    FIRST_MOVE,
    ROUTE
}
