package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.edit.StepEdit;
import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Stepper;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Costs;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;

/**
 * The edges of a live map that are new or cheaper than baked, in an order that depends on that map alone. Their ends
 * are the <em>gates</em>.
 */
public final class CheaperEdges {
    public final IntIndex gates = new IntIndex();
    /** The number of the gate that each cheaper edge leaves. */
    public final IntList from = new IntList();

    public final IntList to = new IntList();
    public final LongList costs = new LongList();

    private final LiveMap map;
    private final Rules rules;
    private final BakedGround baked;
    private final LiveSpace edges;
    private final Stepper stepper;
    private final IntIndex seen = new IntIndex();
    private final LongList starts = new LongList();
    private long listedVersion = Long.MAX_VALUE;
    private long countedVersion = -1;
    private int gainCount;
    private int groundGates;

    public CheaperEdges(LiveMap map) {
        this.map = map;
        rules = map.rules();
        baked = map.baked;
        edges = new LiveSpace(map);
        stepper = new Stepper(rules);
    }

    /** The number of cheaper cells and of new links' ends, which tells what {@link #list} would cost. */
    public int gainCount() {
        if (countedVersion != map.gainsVersion()) {
            countedVersion = map.gainsVersion();
            gainCount = 2 * map.permits.extra.size();
            for (int p = 0; p < map.patches.gains.size(); p++) {
                Patch patch = map.patches.gains.get(p);
                gainCount += Long.bitCount(patch.cheaper | (patch.hasNewLink ? patch.stepEnds : 0));
            }
        }
        return gainCount;
    }

    /** Catches up with the map. */
    public void list() {
        long version = map.walls.isEmpty() ? map.gainsVersion() : ~map.version();
        if (listedVersion == version) {
            return;
        }
        listedVersion = version;
        gates.clear();
        from.clear();
        to.clear();
        costs.clear();
        groundGates = 0;
        findStarts();
        for (int i = 0; i < starts.size(); i++) {
            int cell = (int) starts.get(i);
            for (int edge = 0, count = edges.outOf(cell); edge < count; edge++) {
                if (edges.cost(edge) < bakedCost(cell, edges.cell(edge), edges.move(edge))) {
                    from.add(gates.add(cell));
                    to.add(gates.add(edges.cell(edge)));
                    costs.add(edges.cost(edge));
                }
            }
        }
        for (int gate = 0; gate < gates.size(); gate++) {
            groundGates += isBakedWall(gates.key(gate)) ? 0 : 1;
        }
    }

    /** How many of the listed gates were ground in the bake. */
    public int groundGates() {
        return groundGates;
    }

    private long bakedCost(int cell, int other, int move) {
        if (move != LiveSpace.LINK) {
            return stepper.cost(baked, Cell.x(cell), Cell.y(cell), move);
        }
        Link link = map.bakedLinks.between(cell, other);
        return link == null || isBakedWall(cell) || isBakedWall(other) ? Rules.NEVER : rules.cost(link);
    }

    public boolean isBakedWall(int cell) {
        return baked.cost(Cell.x(cell), Cell.y(cell)) == Costs.WALL;
    }

    /** Lists, in order, every cell that a cheaper edge can leave. */
    private void findStarts() {
        seen.clear();
        starts.clear();
        for (int p = 0; p < map.patches.gains.size(); p++) {
            Patch patch = map.patches.gains.get(p);
            for (long left = patch.cheaper; left != 0; left &= left - 1) {
                addStartsNear(Chunk.cellAt(patch.key, Long.numberOfTrailingZeros(left)));
            }
            for (int i = 0; patch.hasNewLink && i < patch.steps.size(); i++) {
                addStart(StepEdit.first(patch.steps.get(i)));
            }
        }
        for (int i = 0; i < map.permits.extra.size(); i++) {
            addStart(map.from(map.permits.extra.get(i)));
        }
        starts.sort();
    }

    /** A cheaper cell helps the edges that leave it, enter it or, for the built-in moves, pass it. */
    private void addStartsNear(int cell) {
        addStart(cell);
        for (int edge = 0, count = edges.into(cell); edge < count; edge++) {
            addStart(edges.cell(edge));
        }
        int reach = rules.moves() == Moves.CUSTOM ? 0 : rules.reach();
        for (int y = Cell.y(cell) - reach; y <= Cell.y(cell) + reach; y++) {
            for (int x = Cell.x(cell) - reach; x <= Cell.x(cell) + reach; x++) {
                if (baked.contains(x, y)) {
                    addStart(Cell.at(x, y));
                }
            }
        }
    }

    private void addStart(int cell) {
        if (seen.add(cell) == starts.size()) {
            starts.add(cell);
        }
    }
}
