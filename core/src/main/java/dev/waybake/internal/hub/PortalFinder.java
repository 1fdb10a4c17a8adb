package dev.waybake.internal.hub;

/** The portals of one kind in one region. */
public interface PortalFinder {
    boolean isPortal(int cell);

    /** Adds a portal's edges that are made of moves. It is called for the region's portals in reading order. */
    void addEdges(int cell, int direction, Edges.Builder out);
}
