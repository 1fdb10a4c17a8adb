package dev.waybake.internal.index.island;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.MinHeap;

/**
 * Tells whether one cell can reach another. It searches {@link Zones} from both ends, and keeps what it learns in a
 * {@link Forest} until an edit parts or joins zones, so most answers are look-ups, or a few steps along one-way links.
 */
public final class Islands {
    /** The work of reading a tile and of crossing a zone, in cells tried. */
    private static final int READ_WORK = 48;

    private static final int ZONE_WORK = 4;
    private static final int EXITS_PER_WORK = 2;

    /** To keep what it knows, it reads an edited tile again for every so many zones that it knows of, up to a limit. */
    private static final int NODES_PER_READ = 64;

    private static final int MOST_READ_AGAIN = 32;

    private static final int FORWARD = 0;
    private static final int BACKWARD = 1;

    private final LiveMap map;
    private final LiveSpace space;
    private final Zones zones;
    private final Forest forest = new Forest();
    private final MinHeap[] queues = {new MinHeap(), new MinHeap()};
    private final IntList exits = new IntList();
    private final int[] ends = new int[2];
    private final int[] endNodes = new int[2];

    private int direction;
    private boolean started;
    private boolean done;
    private boolean joined;

    public Islands(LiveMap map) {
        this.map = map;
        space = new LiveSpace(map);
        zones = new Zones(map);
    }

    /** Roughly its memory. */
    public long bytes() {
        return zones.bytes() + forest.bytes();
    }

    /** Begins to ask about two cells on which the body can stand. */
    public void begin(int from, int to) {
        if (zones.catchUp(Math.min(MOST_READ_AGAIN, forest.size() / NODES_PER_READ))) {
            forest.clear();
        }
        ends[FORWARD] = from;
        ends[BACKWARD] = to;
        started = false;
        done = false;
    }

    /** Whether what it has learned still holds. */
    public boolean isUpToDate() {
        return zones.isUpToDate();
    }

    /** Crosses every zone, unless there are too many to keep. */
    public void learnAll() {
        begin(0, 0);
        if (zones.allFit()) {
            map.forEachGroundBox(this::learn);
        }
    }

    private void learn(int first, int last) {
        for (int y = Cell.y(first); y <= Cell.y(last); y++) {
            int before = -1;
            for (int cell = Cell.at(Cell.x(first), y); cell <= Cell.at(Cell.x(last), y); cell++) {
                int zone = map.isGround(cell) ? zones.at(cell) : before;
                if (zone != before) {
                    learn(forest.node(zone));
                    before = zone;
                }
            }
        }
    }

    private void learn(int node) {
        for (direction = FORWARD; direction <= BACKWARD; direction++) {
            if (!forest.isCrossed(node, direction)) {
                cross(node);
                queues[direction].clear();
            }
        }
    }

    /** Does about this much more work, and returns how much it did. */
    public long run(long work) {
        long reads = zones.reads;
        long spent = 0;
        if (!started) {
            start();
        }
        while (!done && spent + (zones.reads - reads) * READ_WORK < work) {
            direction ^= 1;
            if (queues[direction].isEmpty()) {
                done = true;
            } else {
                spent += expand(queues[direction].pop());
                done = joined;
            }
        }
        return 1 + spent + (zones.reads - reads) * READ_WORK;
    }

    public boolean isDone() {
        return done;
    }

    /** The answer, once it is done. */
    public boolean isJoined() {
        return joined;
    }

    private void start() {
        started = true;
        endNodes[FORWARD] = forest.node(zones.at(ends[FORWARD]));
        endNodes[BACKWARD] = forest.node(zones.at(ends[BACKWARD]));
        int here = forest.root(endNodes[FORWARD]);
        int there = forest.root(endNodes[BACKWARD]);
        joined = here == there;
        done = joined || forest.isSealed(here, FORWARD) || forest.isSealed(there, BACKWARD);
        forest.beginSearch();
        for (direction = FORWARD; direction <= BACKWARD && !done; direction++) {
            queues[direction].clear();
            visit(endNodes[direction], 0);
        }
        direction = FORWARD;
    }

    /** Visits what lies beyond a node, and returns the work of that. */
    private int expand(int node) {
        int root = forest.root(node);
        if (!forest.isWhole(root, direction)) {
            cross(node);
            return ZONE_WORK;
        }
        exits.clear();
        forest.leave(root, direction, exits);
        for (int i = 0; i < exits.size(); i++) {
            // An exit back to where the search began closes a loop, as a pair of one-way doors does.
            if (forest.root(exits.get(i)) == forest.root(endNodes[direction])) {
                forest.unite(root, exits.get(i));
            }
            visit(exits.get(i), 0);
        }
        return 1 + exits.size() / EXITS_PER_WORK;
    }

    private void cross(int node) {
        int zone = forest.zone(node);
        int special = zones.specialCell(zone);
        if (special == Cell.NONE) {
            followAll(node, zones.exits(zone, ZoneReader.BOTH_WAYS), true);
            followAll(node, zones.exits(zone, direction == FORWARD ? ZoneReader.OUT : ZoneReader.IN), false);
        }
        for (int edge = special == Cell.NONE ? -1 : space.list(special, direction == BACKWARD) - 1; edge >= 0; edge--) {
            int cell = space.cell(edge);
            follow(
                    node,
                    zones.at(cell),
                    cell,
                    map.isSymmetric()
                            || (map.rules().isReversible() && !map.hasOneWayFences() && !map.isSpecial(cell)));
        }
        forest.setCrossed(node, direction);
        if (map.isSymmetric()) {
            forest.setCrossed(node, direction ^ 1);
        }
    }

    private void followAll(int from, IntList cells, boolean twoWay) {
        int last = -1;
        for (int i = 0; i < cells.size(); i++) {
            int zone = zones.at(cells.get(i));
            if (zone != last) {
                follow(from, zone, cells.get(i), twoWay);
                last = zone;
            }
        }
    }

    private void follow(int from, int zone, int cell, boolean twoWay) {
        int node = forest.node(zone);
        if (twoWay) {
            forest.unite(from, node);
        } else {
            forest.addExit(from, direction, node);
        }
        visit(node, Cell.octile(cell, ends[direction ^ 1], Rules.STRAIGHT, Rules.DIAGONAL));
    }

    private void visit(int node, long key) {
        if (forest.visit(node, direction)) {
            queues[direction].push(key, node);
        }
        joined |= forest.isMeeting(node);
    }
}
