package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.CoverSearch;
import dev.waybake.internal.hub.Edges;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.Octant;
import dev.waybake.internal.hub.PortalFinder;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Moves;
import java.util.ArrayList;
import java.util.List;

/**
 * Searches from each of a region's portals until other portals cover all ways on. The portals that it finds are the
 * portal's edges, and the other cells get an entry for it.
 */
final class LatticeFinder implements PortalFinder {
    private final RegionGraph region;
    private final UsableLinks links;
    private final IntList path = new IntList();
    private final List<EntryTable> entries = new ArrayList<>();

    /** For each portal's node: its index among the region's portals. */
    private final int[] portalAt;

    /** For each node that the last search found: its next waypoint toward the source, and its first move. */
    private final int[] waypoint;

    private final int[] firstMove;
    private final boolean repeatsMoves;

    /** The portals that the last search found. */
    private final IntList ends = new IntList();

    LatticeFinder(RegionGraph region, int entryDirections, Moves moves, UsableLinks links) {
        this.region = region;
        this.links = links;
        repeatsMoves = moves != Moves.CUSTOM;
        portalAt = new int[region.ranks.length];
        waypoint = new int[portalAt.length];
        firstMove = new int[portalAt.length];
        for (int node = 0, portals = 0; node < portalAt.length; node++) {
            portalAt[node] = region.ranks[node] == RegionGraph.PORTAL ? portals++ : -1;
        }
        while (entries.size() < entryDirections) {
            entries.add(new EntryTable(region));
        }
    }

    /** What it has found of the ways from cells to portals or, in direction 1, from portals to cells. */
    EntryTable entries(int direction) {
        return entries.get(direction);
    }

    @Override
    public boolean isPortal(int cell) {
        return portalAt[region.node(cell)] >= 0;
    }

    /** Where the entries serve both ways, so does the search in direction 0. */
    @Override
    public void addEdges(int cell, int direction, Edges.Builder out) {
        int source = region.node(cell);
        int searched = Math.min(direction, entries.size() - 1);
        if (searched == direction) {
            search(source, direction);
        }
        for (int i = 0; i < ends.size(); i++) {
            IntList points = wayTo(source, ends.get(i));
            long distance = region.search(searched).distance(ends.get(i));
            out.add(points.array(), points.size(), distance);
            if (searched == direction) {
                entries.get(direction).addEdge(portalAt[ends.get(i)], distance, Octant.of(cell, points.get(1)));
            }
        }
        if (!links.at(cell, direction == 1).isEmpty()) {
            entries.get(searched).addExit(Octant.of(cell, Layout.LINK));
        }
        region.forEachMove(cell, direction, (to, distance) -> {
            if (!region.box.contains(to)) {
                out.add(new int[] {cell, to}, 2, distance);
                entries.get(searched).addExit(Octant.of(cell, to));
            }
        });
    }

    private void search(int source, int direction) {
        entries.get(direction).beginPortal();
        EntryTable opposite = entries.get(entries.size() - 1 - direction);
        CoverSearch search = region.search(direction);
        IntList found = search.uncovered(source, region.ranks, RegionGraph.PORTAL);
        opposite.addEntry(source, portalAt[source], 0, 0);
        firstMove[source] = 0;
        ends.clear();
        for (int i = 0; i < found.size(); i++) {
            int node = found.get(i);
            int parent = region.parent(direction, node);
            int here = region.cell(node);
            firstMove[node] = region.cell(parent) - here;
            waypoint[node] = repeatsMoves && firstMove[node] == firstMove[parent] ? waypoint[parent] : parent;
            if (portalAt[node] < 0) {
                opposite.addEntry(node, portalAt[source], search.distance(node), region.cell(waypoint[node]) - here);
            } else {
                ends.add(node);
            }
        }
    }

    private IntList wayTo(int source, int target) {
        path.clear();
        for (int node = target; node != source; node = waypoint[node]) {
            path.add(region.cell(node));
        }
        path.add(region.cell(source));
        path.reverseFrom(0);
        return path;
    }
}
