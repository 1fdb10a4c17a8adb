package dev.waybake.internal.bake;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.table.Layout;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Link;
import java.util.List;

/**
 * Finds one region's portals and the edges that leave them. Its receipt is as {@link LevelStep} describes, with no
 * dropped portals.
 */
record PortalStep(Subject subject, Layout layout, int region, Box box) implements Step {
    /** One kind of portal. */
    interface Finder {
        /** Text that stays the same for as long as the portals and their moves do, even if the map changes. */
        String key();

        /** Whether a cell is a portal. */
        boolean isPortal(int cell);

        /** Adds a portal's edges that are made of moves. It is called for the region's portals in reading order. */
        void addEdges(int cell, int direction, Edges.Builder out);
    }

    @Override
    public Receipt run(Workspace workspace) {
        Adjacency adjacency = subject.adjacency(workspace);
        Finder finder = layout.corner()
                ? new CornerFinder(subject, subject.board(workspace), layout)
                : new BorderFinder(subject, adjacency, layout, box);
        String key = finder.key() + " portals " + layout + " " + region + " " + box;
        return workspace.remember(key, () -> {
            Columns graph = find(adjacency, finder);
            return new Receipt(
                    List.of(workspace.put(graph)), List.of(), List.of((long) graph.length("cell"), graph.bytes()));
        });
    }

    private Columns find(Adjacency adjacency, Finder finder) {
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
        return graph.build();
    }

    private void addLinks(Adjacency adjacency, int cell, boolean backward, Edges.Builder out) {
        UsableLinks links = adjacency.links();
        for (Link link : links.at(cell, backward)) {
            IntList way = new IntList();
            way.add(cell);
            way.add(Layout.LINK);
            way.add(backward ? links.from(link) : links.to(link));
            out.add(way, Math.max(1, layout.toDistance(adjacency.rules().cost(link))));
        }
    }
}
