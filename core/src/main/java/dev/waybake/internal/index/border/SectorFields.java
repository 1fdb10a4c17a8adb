package dev.waybake.internal.index.border;

import dev.waybake.internal.hub.TableSet;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/** The cost to the goals from every cell of the sectors asked about so far. A sector costs about one query to fill. */
final class SectorFields {
    private static final int MOST_CELLS = 1 << 22;

    private final BorderSearch owner;
    private final SectorSearch search;
    private final int side;
    private final IntIndex sectors = new IntIndex();
    private final LongList costs = new LongList();

    SectorFields(TableSet set, BorderSearch owner) {
        this.owner = owner;
        side = set.facts().layout().sector();
        search = new SectorSearch(set.adjacency(), side, true);
    }

    void clear() {
        sectors.clear();
        costs.clear();
    }

    long cost(int cell) {
        int x = Cell.x(cell) % side;
        int y = Cell.y(cell) % side;
        int corner = cell - Cell.offset(x, y);
        int sector = sectors.find(corner);
        if (sector < 0) {
            if (costs.size() > MOST_CELLS) {
                clear();
            }
            fill(corner);
            sector = sectors.add(corner);
        }
        return costs.get((sector * side + y) * side + x);
    }

    private void fill(int corner) {
        search.enter(corner);
        search.clearSources();
        IntList portals = search.portals();
        for (int k = 0; k < portals.size(); k++) {
            addSource(portals.get(k), owner.fromPortal(portals.get(k)));
        }
        for (int goal = 0; goal < owner.goals.size(); goal++) {
            if (search.sees(owner.goals.get(goal))) {
                addSource(owner.goals.get(goal), owner.extras.get(goal));
            }
        }
        search.flood();
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                costs.add(search.cost(corner + Cell.offset(x, y)));
            }
        }
    }

    private void addSource(int cell, long packed) {
        long units = owner.toUnits(packed);
        if (units != Rules.NEVER) {
            search.addSource(cell, units);
        }
    }
}
