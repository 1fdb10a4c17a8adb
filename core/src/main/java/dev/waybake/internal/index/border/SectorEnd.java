package dev.waybake.internal.index.border;

import dev.waybake.internal.hub.HubLabels;
import dev.waybake.internal.hub.HubScratch;
import dev.waybake.internal.hub.LabelBlock;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.TableSet;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;

/** One end of a route over border portals: the last cell that it was asked about, and that cell's ways out. */
final class SectorEnd {
    private final Layout layout;
    private final int lowBits;
    private final long far;
    private final HubLabels labels;
    private final SectorSearch search;
    private final IntList itself = new IntList();
    private IntList portals = itself;
    private int source = Cell.NONE;

    SectorEnd(TableSet set, boolean backward, long far) {
        this.far = far;
        layout = set.facts().layout();
        lowBits = set.facts().lowBits();
        labels = backward ? set.backward() : set.forward();
        search = new SectorSearch(set.adjacency(), layout.sector(), backward);
        itself.add(Cell.NONE);
    }

    /** Turns to a cell, and lists the portals that its routes can begin with. */
    IntList portalsOf(int cell) {
        if (cell != source) {
            source = cell;
            if (search.isPortal(cell)) {
                itself.set(0, cell);
                portals = itself;
            } else {
                search.enter(cell);
                portals = search.portalsFrom(cell);
            }
        }
        return portals;
    }

    /** The packed cost of a way to this cell that passes no portal, or {@link HubScratch#far}. */
    long packedCost(int cell) {
        if (cell == source) {
            return 0;
        }
        long units = portals != itself && search.sees(cell) ? search.cost(cell) : Rules.NEVER;
        return units == Rules.NEVER ? far : layout.toDistance(units) << lowBits;
    }

    /** Turns to a cell, and finds a portal by which it reaches a hub at this packed cost, or {@link Cell#NONE}. */
    int portalToward(int cell, int hub, long cost) {
        IntList first = portalsOf(cell);
        for (int k = 0; k < first.size(); k++) {
            LabelBlock block = labels.block(labels.regionAt(first.get(k)));
            int at = find(block, block.portalAt(first.get(k)), hub);
            if (block.entries()[at] + packedCost(first.get(k)) == cost + hub) {
                return first.get(k);
            }
        }
        return Cell.NONE;
    }

    /** Appends the points that follow the source on the way to a cell that has a {@link #packedCost}. */
    void appendWayTo(int cell, IntList points) {
        if (cell != source) {
            int before = points.size();
            search.trace(cell, points);
            points.reverseFrom(before);
        }
    }

    /** Appends the points that follow a portal on the way to one of its hubs. */
    void climb(int cell, int hub, IntList points) {
        LabelBlock block = labels.block(labels.regionAt(cell));
        int portal = block.portalAt(cell);
        labels.climb(cell, find(block, portal, hub) - block.labelStart(portal), points);
    }

    /** The index of a hub's entry in a portal's label, or of some other entry if it has none. */
    private int find(LabelBlock block, int portal, int hub) {
        long[] entries = block.entries();
        int at = block.labelStart(portal);
        for (int count = block.labelStart(portal + 1) - at; count > 1; count -= count >> 1) {
            at += (((int) entries[at + (count >> 1) - 1] & ~(-1 << lowBits)) - hub) >> 31 & count >> 1;
        }
        return at;
    }
}
