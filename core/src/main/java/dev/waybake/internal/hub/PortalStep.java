package dev.waybake.internal.hub;

import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.map.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds one region's portals and the edges that leave them. */
record PortalStep(ProfileMap profileMap, Layout layout, int region, Box box) implements Step<Subgraph> {
    @Override
    public @Nullable Object reuseKey(Workspace workspace) {
        Object surroundings = layout.kind().surroundings(profileMap, layout, box, workspace);
        return surroundings == null ? null : List.of(surroundings, layout, region, box);
    }

    @Override
    public Subgraph run(Workspace workspace) {
        Adjacency adjacency = profileMap.adjacency(workspace);
        PortalFinder finder = layout.kind().finder(profileMap, layout, box, workspace);
        Graph.Builder graph = new Graph.Builder(layout.directions());
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                int cell = Cell.at(x, y);
                if (finder.isPortal(cell)) {
                    graph.addPortal(cell, region << layout.indexBits() | graph.size(), 0);
                    for (int direction = 0; direction < layout.directions(); direction++) {
                        finder.addEdges(cell, direction, graph.edges[direction]);
                        addLinks(adjacency, cell, direction == 1, graph.edges[direction]);
                        graph.edges[direction].endPortal();
                    }
                }
            }
        }
        return Subgraph.put(box, graph.build(), workspace);
    }

    private void addLinks(Adjacency adjacency, int cell, boolean backward, Edges.Builder out) {
        UsableLinks links = adjacency.links();
        for (Link link : links.at(cell, backward)) {
            int[] way = {cell, Layout.LINK, backward ? links.from(link) : links.to(link)};
            out.add(
                    way,
                    way.length,
                    Math.max(1, layout.toDistance(adjacency.rules().cost(link))));
        }
    }
}
