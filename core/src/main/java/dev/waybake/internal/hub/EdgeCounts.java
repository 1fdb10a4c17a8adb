package dev.waybake.internal.hub;

import java.io.Serializable;

/**
 * What the upward edges of some portals will take in the tables, in all directions together.
 *
 * @param codes the bytes of their waypoints as {@link PointCodes}
 * @param longest the greatest distance of one
 */
public record EdgeCounts(long edges, long codes, long longest) implements Serializable {
    static final EdgeCounts NONE = new EdgeCounts(0, 0, 0);

    static EdgeCounts of(Graph graph) {
        long count = 0;
        long codes = 0;
        long longest = 0;
        for (Edges edges : graph.edges) {
            count += edges.to.length;
            for (int portal = 0; portal < graph.cells.length; portal++) {
                for (int edge = edges.first[portal]; edge < edges.first[portal + 1]; edge++) {
                    int before = graph.cells[portal];
                    for (int i = edges.firstPoint[edge]; i < edges.firstPoint[edge + 1]; before = edges.points[i++]) {
                        codes += PointCodes.length(before, edges.points[i]);
                    }
                    codes += PointCodes.length(before, edges.to[edge]);
                    longest = Math.max(longest, edges.cost[edge]);
                }
            }
        }
        return new EdgeCounts(count, codes, longest);
    }

    EdgeCounts plus(EdgeCounts other) {
        return new EdgeCounts(edges + other.edges, codes + other.codes, Math.max(longest, other.longest));
    }
}
