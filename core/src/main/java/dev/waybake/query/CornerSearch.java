package dev.waybake.query;

import dev.waybake.rules.Cell;
import dev.waybake.rules.Rules;
import dev.waybake.rules.Waypoints;
import dev.waybake.table.Lanes;
import dev.waybake.table.Side;
import dev.waybake.table.TableSet;
import dev.waybake.table.TileBlock;
import dev.waybake.util.IntList;
import java.util.Objects;

/** Queries over corner portals: each end reads its tile's labels in one flat loop, and nothing is searched. */
final class CornerSearch extends BakedSearch {
    private final Lanes lanes;
    /** Whether a free leg is sure to be cheapest. */
    private final boolean noLinks;

    private final long straight;
    private final long diagonal;
    private final int slotBits;
    private final int slotMask;
    private final int hubMask;
    /** For each slot of the tile last read: the packed cost of the leg to its portal, or more than {@link #FAR}. */
    private final long[] legs;

    /** The goal that the last start reaches best by a free leg, or {@link Cell#NONE} if a hub serves better. */
    private int freeGoal;

    CornerSearch(TableSet set, boolean backward) {
        super(set, backward);
        lanes = Objects.requireNonNull(set.lanes());
        noLinks = set.adjacency().links().all().isEmpty();
        straight = layout.stepDistance(Rules.STRAIGHT) << lowBits;
        diagonal = layout.stepDistance(Rules.DIAGONAL) << lowBits;
        slotBits = set.facts().slotBits();
        slotMask = (1 << slotBits) - 1;
        hubMask = (1 << lowBits - slotBits) - 1;
        legs = new long[1 << slotBits];
    }

    @Override
    public long distance(int from, int to) {
        if (noLinks && lanes.isFree(from, to)) {
            return toUnits(octile(from, to));
        }
        clearGoals();
        addGoal(to, 0);
        return toUnits(noLinks ? meet(from) : orFreeLeg(from, meet(from)));
    }

    @Override
    public long route(int from, int to, Waypoints out) {
        if (!noLinks) {
            return super.route(from, to, out);
        }
        if (lanes.isFree(from, to)) {
            return walk(from, to, octile(from, to), out);
        }
        clearGoals();
        addGoal(to, 0);
        return unpack(from, meet(from), out, true);
    }

    @Override
    public long distanceFrom(int from) {
        return toUnits(orFreeLeg(from, meet(from)));
    }

    @Override
    long trace(int from, Waypoints out, boolean whole) {
        long best = orFreeLeg(from, meet(from));
        return freeGoal == Cell.NONE ? unpack(from, best, out, whole) : walk(from, freeGoal, best, out);
    }

    @Override
    void writeGoal(int goal, long extra) {
        TileBlock block = goalSide.tiles(goalSide.regionAt(goal));
        int tile = block.tileAt(goal);
        long[] data = block.data();
        int first = priceLegs(block, tile, goal, extra);
        for (int i = first, end = block.slotStart(tile + 1); i < end; i++) {
            long label = data[i];
            int hub = hub(label);
            toGoal[hub] = least(toGoal[hub], (label & distanceMask) + legs[(int) label & slotMask]);
        }
    }

    @Override
    void eraseGoals() {
        for (int goal = 0; goal < goals.size(); goal++) {
            TileBlock block = goalSide.tiles(goalSide.regionAt(goals.get(goal)));
            int tile = block.tileAt(goals.get(goal));
            long[] data = block.data();
            for (int i = block.labelStart(tile), end = block.slotStart(tile + 1); i < end; i++) {
                toGoal[hub(data[i])] = FAR;
            }
        }
    }

    /** The packed cost of the best route by way of a hub, above that hub and the start's slot. */
    private long meet(int from) {
        TileBlock block = startSide.tiles(startSide.regionAt(from));
        int tile = block.tileAt(from);
        long[] data = block.data();
        long best = FAR;
        for (int i = priceLegs(block, tile, from, 0), end = block.slotStart(tile + 1); i < end; i++) {
            long label = data[i];
            best = least(best, label + legs[(int) label & slotMask] + (toGoal[hub(label)] & distanceMask));
        }
        return best;
    }

    private long orFreeLeg(int from, long byHub) {
        long best = byHub;
        freeGoal = Cell.NONE;
        for (int goal = goals.size() - 1; goal >= 0; goal--) {
            long cost = octile(from, goals.get(goal)) + (extras.get(goal) & distanceMask);
            if (cost <= best && lanes.isFree(from, goals.get(goal))) {
                best = cost;
                freeGoal = goals.get(goal);
            }
        }
        return best;
    }

    /** Fills {@link #legs}, and returns where the tile's labels start. */
    private int priceLegs(TileBlock block, int tile, int cell, long extra) {
        long[] data = block.data();
        int bit = TileBlock.bit(cell);
        int end = block.labelStart(tile);
        for (int i = block.slotStart(tile), slot = 0; i < end; i += 2, slot++) {
            legs[slot] = leg(data, i, cell, bit) + extra;
        }
        return end;
    }

    private long leg(long[] data, int slotAt, int cell, int bit) {
        return octile(cell, (int) data[slotAt + 1]) + (~data[slotAt] >>> bit & 1) * FAR;
    }

    private long walk(int from, int to, long cost, Waypoints out) {
        if (from != to) {
            out.add(to);
        }
        return toUnits(cost);
    }

    private long unpack(int from, long best, Waypoints out, boolean whole) {
        if (best >= FAR) {
            return Rules.NEVER;
        }
        int hub = hub(best);
        IntList points = writer.begin(out);
        int before = points.size();
        climb(startSide, from, hub, (best & distanceMask) - (toGoal[hub] & distanceMask), points);
        if (whole || points.size() == before) {
            int half = points.size() - 1;
            for (int goal = firstGoalOf(hub); ; goal += goalStride()) {
                points.resize(half);
                points.add(goals.get(goal));
                if (climb(goalSide, goals.get(goal), hub, toGoal[hub] - extras.get(goal), points)) {
                    break;
                }
            }
            points.reverseFrom(half);
        }
        writer.finish(out);
        return toUnits(best);
    }

    /** Appends the points that follow a cell on its way to a hub, if it has one of this packed cost. */
    private boolean climb(Side side, int cell, int hub, long cost, IntList points) {
        TileBlock block = side.tiles(side.regionAt(cell));
        int tile = block.tileAt(cell);
        long[] data = block.data();
        int end = block.slotStart(tile + 1);
        int label = block.labelStart(tile);
        for (int count = end - label; count > 1; count -= count >> 1) {
            label += (hub(data[label + (count >> 1) - 1]) - hub) >> 31 & count >> 1;
        }
        for (; label < end && hub(data[label]) == hub; label++) {
            int slotAt = block.slotStart(tile) + 2 * ((int) data[label] & slotMask);
            if ((data[label] & distanceMask) + leg(data, slotAt, cell, TileBlock.bit(cell)) == cost) {
                if ((int) data[slotAt + 1] != cell) {
                    points.add((int) data[slotAt + 1]);
                }
                side.climb((int) (data[slotAt + 1] >> 32), block.entry(tile, label), points);
                return true;
            }
        }
        return false;
    }

    private int hub(long label) {
        return (int) (label >> slotBits) & hubMask;
    }

    private long octile(int from, int to) {
        return Cell.octile(from, to, straight, diagonal);
    }
}
