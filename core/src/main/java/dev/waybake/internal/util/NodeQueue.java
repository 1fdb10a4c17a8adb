package dev.waybake.internal.util;

/** The queue of a Dijkstra search. The same pushes and pops always give the same order. */
public interface NodeQueue {
    void push(long distance, int node);

    /** A node to which no waiting node can offer a route as short as its own. */
    int pop();

    void clear();
}
