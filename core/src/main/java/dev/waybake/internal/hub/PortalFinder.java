package dev.waybake.internal.hub;

import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.map.Link;

/** The portals of one kind in one region. */
public interface PortalFinder {
    boolean isPortal(int cell);

    /** Adds a portal's edges that are made of moves. It is called for the region's portals in reading order. */
    void addEdges(int cell, int direction, Edges.Builder out);

    /** Puts the region's portals into the workspace, with those edges and their links. */
    default Subgraph putGraph(Layout layout, int region, Box box, Rules rules, UsableLinks links, Workspace workspace) {
        Graph.Builder graph = new Graph.Builder(layout.directions());
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                int cell = Cell.at(x, y);
                if (!isPortal(cell)) {
                    continue;
                }
                graph.addPortal(cell, region << layout.indexBits() | graph.size(), Rank.KEPT);
                for (int direction = 0; direction < layout.directions(); direction++) {
                    addEdges(cell, direction, graph.edges[direction]);
                    for (Link link : links.at(cell, direction == 1)) {
                        int[] way = {cell, Layout.LINK, direction == 1 ? links.from(link) : links.to(link)};
                        graph.edges[direction].add(way, way.length, Math.max(1, layout.toDistance(rules.cost(link))));
                    }
                    graph.edges[direction].endPortal();
                }
            }
        }
        return Subgraph.put(box, graph.build(), workspace);
    }
}
