package dev.waybake.internal.index.border;

import dev.waybake.internal.hub.Edges;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.PortalFinder;
import dev.waybake.internal.hub.Way;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Tiling;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Costs;
import java.util.ArrayList;
import java.util.List;

/** Border portals, joined by shortest ways inside the sectors that they border. */
final class BorderFinder implements PortalFinder {
    /** A way from a portal, as the search of one sector found it. */
    private record Found(long cost, int[] points) {}

    private final Adjacency adjacency;
    private final Layout layout;
    private final Tiling sectors;
    private final SectorSearch[] searches;
    private final Way way;
    private final IntList steps = new IntList();
    private final IntIndex targets = new IntIndex();
    private final List<Found> ways = new ArrayList<>();

    BorderFinder(ProfileMap profileMap, Adjacency adjacency, Layout layout) {
        this.adjacency = adjacency;
        this.layout = layout;
        sectors = new Tiling(profileMap.map().width(), profileMap.map().height(), layout.sector(), 0);
        way = new Way(profileMap.profile().moves());
        searches = new SectorSearch[4 * layout.directions()];
        for (int i = 0; i < searches.length; i++) {
            searches[i] = new SectorSearch(adjacency, layout.sector(), i >= 4);
        }
    }

    @Override
    public boolean isPortal(int cell) {
        return searches[0].isPortal(cell) && adjacency.ground().cost(Cell.x(cell), Cell.y(cell)) != Costs.WALL;
    }

    @Override
    public void addEdges(int cell, int direction, Edges.Builder out) {
        targets.clear();
        ways.clear();
        int reach = adjacency.rules().reach();
        Box near = new Box(Cell.x(cell) - reach, Cell.y(cell) - reach, Cell.x(cell) + 1, Cell.y(cell) + 1);
        for (int sector : sectors.overlapping(near)) {
            Box box = sectors.box(sector);
            // Neighbouring sectors get different searches, so that each keeps its window along a border.
            SectorSearch search =
                    searches[4 * direction + sector % sectors.across() % 2 + sector / sectors.across() % 2 * 2];
            search.enter(Cell.at(box.left(), box.top()));
            collect(cell, search);
        }
        for (Found found : ways) {
            out.add(found.points(), found.points().length, layout.toDistance(found.cost()));
        }
    }

    private void collect(int cell, SectorSearch search) {
        IntList ends = search.portalsFrom(cell);
        for (int k = 0; k < ends.size(); k++) {
            long cost = search.cost(ends.get(k));
            int target = targets.add(ends.get(k));
            if (target == ways.size()) {
                ways.add(trace(cell, ends.get(k), search));
            } else if (cost < ways.get(target).cost()) {
                ways.set(target, trace(cell, ends.get(k), search));
            }
        }
    }

    private Found trace(int from, int to, SectorSearch search) {
        steps.clear();
        search.trace(to, steps);
        way.begin(from);
        while (!steps.isEmpty()) {
            way.add(steps.pop());
        }
        return new Found(search.cost(to), way.points().toArray());
    }
}
