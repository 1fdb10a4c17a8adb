package dev.waybake.internal.index.island;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import dev.waybake.internal.util.MinHeap;

/**
 * Tells whether one cell can reach another. It searches {@link Zones} from both ends, and remembers until the next edit
 * which are joined both ways and which islands it has seen the whole of, so most answers are look-ups.
 */
public final class Islands {
    /** The work of reading a tile and of crossing a zone, in cells tried. */
    private static final int READ_WORK = 48;

    private static final int ZONE_WORK = 4;
    private static final int MOST_LEARNED = 1 << 22;

    private static final int FORWARD = 0;
    private static final int BACKWARD = 1;

    private final LiveMap map;
    private final LiveSpace space;
    private final Zones zones;
    /** The zones that it has met since the map changed, numbered as nodes of a union-find forest. */
    private final IntIndex nodes = new IntIndex();

    private final IntList parents = new IntList();
    /** For each root: a bit for each direction in which no edge leads off its island. */
    private final IntList sealed = new IntList();
    /** For each node: the last query that met it, above a bit for each direction that did. */
    private final LongList visits = new LongList();

    private final MinHeap[] queues = {new MinHeap(), new MinHeap()};
    /** For each direction: the nodes that it reached by edges that may have no way back. */
    private final IntList[] strays = {new IntList(), new IntList()};

    private final int[] ends = new int[2];
    private final int[] endNodes = new int[2];
    /** The work that {@link #learnAll} may still do. */
    private long allowance;

    private long query;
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
        return zones.bytes();
    }

    /** Begins to ask about two cells on which the body can stand. */
    public void begin(int from, int to) {
        if (zones.catchUp()) {
            nodes.clear();
            parents.clear();
            sealed.clear();
            visits.clear();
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

    /** Asks about each zone and the one before it, which teaches it nearly every island of a map that is not huge. */
    public void learnAll() {
        allowance = map.area() <= MOST_LEARNED ? map.area() : 0;
        begin(Cell.NONE, Cell.NONE);
        map.forEachGroundBox(this::learn);
    }

    private void learn(int first, int last) {
        for (int y = Cell.y(first); y <= Cell.y(last) && allowance > 0; y++) {
            for (int cell = Cell.at(Cell.x(first), y); cell <= Cell.at(Cell.x(last), y); cell++) {
                if (map.isGround(cell) && nodes.find(zones.at(cell)) < 0) {
                    begin(cell, ends[FORWARD] == Cell.NONE ? cell : ends[FORWARD]);
                    allowance -= run(allowance);
                }
            }
        }
    }

    /** Does about this much more work, and returns how much it did. */
    public long run(long work) {
        long reads = zones.reads;
        long crossed = 0;
        if (!started) {
            start();
        }
        while (!done && crossed * ZONE_WORK + (zones.reads - reads) * READ_WORK < work) {
            direction ^= 1;
            if (queues[direction].isEmpty()) {
                seal();
                done = true;
            } else {
                cross(queues[direction].pop());
                crossed++;
            }
        }
        return 1 + crossed * ZONE_WORK + (zones.reads - reads) * READ_WORK;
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
        endNodes[FORWARD] = node(zones.at(ends[FORWARD]));
        endNodes[BACKWARD] = node(zones.at(ends[BACKWARD]));
        int here = root(endNodes[FORWARD]);
        int there = root(endNodes[BACKWARD]);
        joined = here == there;
        done = joined || (sealed.get(here) & 1 << FORWARD) != 0 || (sealed.get(there) & 1 << BACKWARD) != 0;
        query += 4;
        for (direction = FORWARD; direction <= BACKWARD && !done; direction++) {
            queues[direction].clear();
            strays[direction].clear();
            visit(endNodes[direction], ends[direction]);
        }
        direction = FORWARD;
    }

    /** Notes that a search which has run dry saw the whole of its island, unless it also left that. */
    private void seal() {
        int root = root(endNodes[direction]);
        for (int i = 0; i < strays[direction].size(); i++) {
            if (root(strays[direction].get(i)) != root) {
                return;
            }
        }
        sealed.set(root, sealed.get(root) | 1 << direction);
    }

    private void cross(int node) {
        int zone = nodes.key(node);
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
        joined |= root(endNodes[FORWARD]) == root(endNodes[BACKWARD]);
        done = joined;
    }

    private void followAll(int from, IntList exits, boolean twoWay) {
        int last = -1;
        for (int i = 0; i < exits.size(); i++) {
            int zone = zones.at(exits.get(i));
            if (zone != last) {
                follow(from, zone, exits.get(i), twoWay);
                last = zone;
            }
        }
    }

    private void follow(int from, int zone, int cell, boolean twoWay) {
        int node = node(zone);
        int one = root(from);
        int other = root(node);
        if (twoWay) {
            parents.set(Math.max(one, other), Math.min(one, other));
        } else {
            strays[direction].add(node);
        }
        visit(node, cell);
    }

    private void visit(int node, int cell) {
        long seen = Math.max(query, visits.get(node));
        if ((seen & 1 << direction) == 0) {
            visits.set(node, seen | 1 << direction);
            joined |= seen != query;
            queues[direction].push(Cell.octile(cell, ends[direction ^ 1], Rules.STRAIGHT, Rules.DIAGONAL), node);
        }
    }

    private int node(int zone) {
        int node = nodes.add(zone);
        if (node == parents.size()) {
            parents.add(node);
            sealed.add(0);
            visits.add(0);
        }
        return node;
    }

    private int root(int node) {
        int at = node;
        while (parents.get(at) != at) {
            parents.set(at, parents.get(parents.get(at)));
            at = parents.get(at);
        }
        return at;
    }
}
