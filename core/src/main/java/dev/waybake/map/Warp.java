package dev.waybake.map;

/**
 * A link from one area to another, for a {@link MapJoiner}.
 *
 * @param fromArea the area where it is entered
 * @param toArea the area where it is left
 * @param link its cost, its tag and its ends, each in the coordinates of its own area
 */
public record Warp(String fromArea, String toArea, Link link) {
    /** A warp of cost 1 with no tag. */
    public Warp(String fromArea, int fromX, int fromY, String toArea, int toX, int toY) {
        this(fromArea, toArea, new Link(fromX, fromY, toX, toY, 1));
    }

    /** The way back, with the same cost and tag. */
    public Warp reversed() {
        return new Warp(toArea, fromArea, link.reversed());
    }
}
