package dev.waybake;

/** How an NPC gets to a waypoint from the one before. */
public enum Leg {
    /** It walks in one straight line: along a row, a column or a diagonal. */
    WALK,
    /** It walks straight, to a turn inside a knight leap. */
    MID_LEAP,
    /** It walks straight, and so ends a knight leap. */
    LEAP,
    /** It makes one custom move, passing no cell between. */
    JUMP,
    /** It takes one link, passing no cell between. */
    LINK
}
