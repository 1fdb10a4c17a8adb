package dev.waybake.map;

/** When a diagonal step may pass the corner of a wall. */
public enum Corners {
    /** Both side cells must be open. */
    NEVER,
    /** One side cell must be open. */
    ONE,
    /** The side cells do not matter. */
    ALWAYS
}
