package dev.waybake.map;

/** Whose cost a step pays. */
public enum Pay {
    /** The mean of the cell that it leaves and the cell that it enters. */
    MEAN,
    /** The cell that it enters. */
    ENTER
}
