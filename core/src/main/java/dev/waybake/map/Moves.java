package dev.waybake.map;

/** The set of moves that a profile makes. */
public enum Moves {
    /** Straight steps only. */
    FOUR,
    /** Straight and diagonal steps. */
    EIGHT,
    /** Leaps of 1 by 2 cells, each walked as three straight steps. */
    KNIGHT,
    /** The profile's own list of {@link Move}s. */
    CUSTOM
}
