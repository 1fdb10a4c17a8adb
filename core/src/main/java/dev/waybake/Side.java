package dev.waybake;

/** The side of a target on which a flanker passes. With y pointing down, one who faces east has north on its left. */
public enum Side {
    /** The target's own left. */
    LEFT,
    /** The target's own right. */
    RIGHT,
    /** Whichever is cheaper. */
    EITHER
}
