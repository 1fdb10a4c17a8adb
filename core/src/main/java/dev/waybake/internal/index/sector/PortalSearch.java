package dev.waybake.internal.index.sector;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.search.Aim;
import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.search.PlainEstimate;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A* over live sectors, from the goals back to the start. It takes in ties, so that every portal on any cheapest route
 * gets its distance, whatever the landmarks are and whichever sectors have tables.
 */
final class PortalSearch {
    /** How many landmarks a query uses where each bounds both ways. Elsewhere it uses twice as many. */
    private static final int ACTIVE = 4;
    /** A crossing spreads the labels whose keys are within this many of the cheapest moves of the least. */
    private static final int WINDOW = 16;
    /** A query spends up to a quarter of what a plain search would on catching up with edits, within these bounds. */
    private static final int LEAST_MENDING = 200;

    private static final int MOST_MENDING = 10_000;

    final LiveMap map;
    final SectorGrid grid;
    final Wave wave;
    final CellSearch cells;
    /** The grains from the start to each portal of its sector. */
    final int[] fromStart;

    /** The grains from each portal of {@link #lastSector} to the only goal, if tables gave them; else that is null. */
    final int[] toGoal;

    @Nullable
    LiveSector lastSector;

    int start;
    long grain;
    /** The grains of the cheapest route so far. */
    int best;

    private final LiveSpace space;
    private final PlainEstimate plain;
    private final Bounds startBounds = new Bounds();
    private final long[] units;
    private final long[] open;
    /** Each goal, and the next in its sector. */
    private final IntList goals = new IntList();

    private final int[] scores = new int[Landmarks.COUNT];
    private final int[] active = new int[2 * ACTIVE];
    /** For each active landmark: the start's potential, as bounded from above and from below. */
    private final int[] above = new int[2 * ACTIVE];

    private final int[] below = new int[2 * ACTIVE];
    private int activeCount;
    /** The first portal that the goals reached, by which landmarks are chosen; -1 until there is one. */
    private int goalSector;

    private int goalPortal;
    private int straight;
    private int slant;
    private int window;
    private long work;
    /** The work that it may still spend on catching up with edits. */
    private long mending;

    private long mended;
    private boolean paused;

    PortalSearch(LiveMap map, SectorGrid grid, CellSearch cells) {
        this.map = map;
        this.grid = grid;
        this.cells = cells;
        space = new LiveSpace(map);
        plain = new PlainEstimate(map);
        wave = new Wave(grid, true);
        fromStart = new int[grid.span * grid.span];
        toGoal = new int[fromStart.length];
        units = new long[fromStart.length];
        open = new long[fromStart.length / Long.SIZE + 1];
    }

    /** It must run before the store is given back. */
    void begin(LiveSectors store, int from, Aim aim, long spare) {
        IntList ends = aim.cells();
        long steps = aim.goals().bounds().stepsFrom(from);
        mending = Math.min(spare / 2, LEAST_MENDING + Math.min(MOST_MENDING, steps * steps / 4));
        mended = store.buildCheapened(mending * 3 / 4);
        mending -= mended;
        start = from;
        grain = store.grain();
        best = Wave.FAR;
        goalSector = -1;
        paused = false;
        startBounds.set(from, from);
        plain.aim(startBounds, null, true);
        long most = Wave.FAR / (2L * (map.width() + map.height() + grid.span));
        straight = (int) Math.min(most, plain.straight() / grain);
        slant = (int) Math.min(straight, (plain.diagonal() - plain.straight()) / grain);
        window = (int) Math.min(Wave.FAR, WINDOW * map.rules().cheapestMove(map.cheapestGround()) / grain);
        work = 0;
        leaveStart(store, store.sector(grid.home(from)));
        cells.begin(true);
        wave.clear();
        goals.clear();
        lastSector = null;
        if (ends.size() == 1 && leaveGoalByTables(store, ends.get(0))) {
            return;
        }
        for (int i = 0; i < ends.size(); i++) {
            Wave.Front front = wave.touch(grid.home(ends.get(i)));
            goals.add(ends.get(i));
            goals.add(front.firstGoal);
            front.firstGoal = goals.size() - 2;
            front.hasGoals = true;
            wave.await(front, 0, 0, (int) Math.min(Wave.FAR, plain.from(ends.get(i)) / grain));
        }
    }

    /** Does about this much more work, and returns how much it did. The store may be another than before. */
    long run(LiveSectors store, long limit) {
        if (paused) {
            chooseLandmarks(store);
        }
        paused = true;
        do {
            long key = wave.leastKey();
            if (key > best) {
                break;
            }
            cross(store, wave.pop(), (int) key);
        } while (work < limit);
        long done = work;
        work = 0;
        return done;
    }

    /** The work that it has spent on catching up with edits since the last call. */
    long takeMended() {
        long spent = mended;
        mended = 0;
        return spent;
    }

    boolean isDone() {
        return wave.leastKey() > best;
    }

    /** Spreads a front's waiting labels, and any sources that the cell search was given. Returns the work. */
    long crossByCells(Wave.Front front, LiveSector sector, LiveSectors store) {
        return wave.crossByCells(front, sector, openPortals(store, sector), cells, grain);
    }

    /** A bit for each of a sector's portals on which the body may be able to stand, until the next call. */
    private long[] openPortals(LiveSectors store, LiveSector sector) {
        if (!store.isUndercutBy(map)) {
            return sector.open;
        }
        Arrays.fill(open, 0);
        for (int portal = 0; portal < sector.portals; portal++) {
            open[portal >> 6] |= map.isGround(sector.cellOf(portal)) ? 1L << portal : 0;
        }
        return open;
    }

    private void leaveStart(LiveSectors store, LiveSector home) {
        SectorTables tables = store.tablesFor(map, home);
        if (tables != null) {
            walkToPortals(home, tables, start, fromStart);
            return;
        }
        cells.begin(false);
        cells.addSource(start, 0);
        work += cells.floodWithin(Cell.x(home.origin), Cell.y(home.origin), grid.span);
        long[] ground = openPortals(store, home);
        for (int portal = 0; portal < home.portals; portal++) {
            fromStart[portal] =
                    (ground[portal >> 6] >>> portal & 1) == 0 ? Wave.FAR : toGrains(cells.at(home.cellOf(portal)));
        }
    }

    /** Where the way back costs the same, the goal's sector need not be flooded. Says whether it could do so. */
    private boolean leaveGoalByTables(LiveSectors store, int goal) {
        LiveSector sector = store.sector(grid.home(goal));
        SectorTables tables = store.tablesFor(map, sector);
        if (tables == null || sector.special || !map.isSymmetric() || sector.index == grid.home(start)) {
            return false;
        }
        lastSector = sector;
        walkToPortals(sector, tables, goal, toGoal);
        Wave.Front front = wave.touch(sector.index);
        front.fit(sector.portals);
        wave.crossTo(front, sector, toGoal);
        findGoalPortal(front, sector);
        chooseLandmarks(store);
        estimate(front, sector);
        wave.handOn(front, sector, front.estimates, best, store, space);
        return true;
    }

    private void walkToPortals(LiveSector sector, SectorTables tables, int cell, int[] out) {
        Arrays.fill(units, 0, sector.portals, Rules.NEVER);
        tables.walkToPortals(sector, sector.placeOf(cell), units);
        for (int portal = 0; portal < sector.portals; portal++) {
            out[portal] = toGrains(units[portal]);
        }
        work += 2L * sector.portals;
    }

    private int toGrains(long cost) {
        return cost >= Wave.FAR * grain ? Wave.FAR : (int) (grain == 1 ? cost : cost / grain);
    }

    private void cross(LiveSectors store, Wave.Front front, int key) {
        LiveSector sector = store.sector(front.sector);
        front.fit(sector.portals);
        SectorTables tables = front.hasGoals ? null : store.tablesFor(map, sector);
        if (tables != null) {
            estimate(front, sector);
            work += wave.crossByTables(
                    front, sector, tables, front.estimates, (int) Math.min(best, (long) key + window));
        } else {
            for (; front.firstGoal >= 0; front.firstGoal = goals.get(front.firstGoal + 1)) {
                cells.addSource(goals.get(front.firstGoal), 0);
            }
            store.want(sector);
            work += crossByCells(front, sector, store);
            if (goalSector < 0) {
                findGoalPortal(front, sector);
                chooseLandmarks(store);
            }
            estimate(front, sector);
        }
        if (sector.index == grid.home(start)) {
            best = Math.min(best, toGrains(cells.at(start)));
            for (int portal = 0; portal < sector.portals; portal++) {
                best = Math.min(best, fromStart[portal] + front.labels[portal]);
            }
        }
        wave.handOn(front, sector, front.estimates, best, store, space);
    }

    private void findGoalPortal(Wave.Front front, LiveSector sector) {
        goalPortal = nearest(front.labels, sector.portals);
        goalSector = front.labels[goalPortal] < Wave.FAR ? sector.index : -1;
    }

    private static int nearest(int[] distances, int count) {
        int nearest = 0;
        for (int portal = 1; portal < count; portal++) {
            nearest = distances[portal] < distances[nearest] ? portal : nearest;
        }
        return nearest;
    }

    /** Takes those that see most of the distance between the ends, and are settled or soon can be. */
    private void chooseLandmarks(LiveSectors store) {
        activeCount = 0;
        Landmarks landmarks = store.landmarksFor(map);
        if (landmarks == null || goalSector < 0) {
            return;
        }
        LiveSector home = store.sector(grid.home(start));
        int startPortal = nearest(fromStart, home.portals);
        for (int landmark = 0; landmark < scores.length; landmark++) {
            int rise = !landmarks.isSeeded(landmark)
                    ? 0
                    : home.potentials[landmark][startPortal]
                            - store.sector(goalSector).potentials[landmark][goalPortal];
            scores[landmark] = map.isSymmetric() ? -Math.abs(rise) : Landmarks.isBackward(landmark) ? -rise : rise;
        }

        for (int next = nearest(scores, scores.length);
                activeCount < (map.isSymmetric() ? ACTIVE : active.length) && scores[next] < 0;
                next = nearest(scores, scores.length)) {
            scores[next] = 0;
            long settling = landmarks.settle(next, mending / 2);
            mending -= settling;
            mended += settling;
            if (landmarks.isSettled(next)) {
                activate(next, home.potentials[next], home.portals);
            }
        }
    }

    private void activate(int landmark, int[] potentials, int portals) {
        int most = Wave.FAR;
        int least = 0;
        for (int portal = 0; portal < portals; portal++) {
            most = Math.min(most, potentials[portal] + fromStart[portal]);
            least = Math.max(least, potentials[portal] - fromStart[portal]);
        }
        active[activeCount] = landmark;
        // A potential bounds the way that it measures, and the way back only if that costs the same.
        above[activeCount] = map.isSymmetric() || Landmarks.isBackward(landmark) ? most : 0;
        below[activeCount++] = map.isSymmetric() || !Landmarks.isBackward(landmark) ? least : Wave.FAR;
    }

    /** Bounds the distance from the start to each of a sector's portals. */
    private void estimate(Wave.Front front, LiveSector sector) {
        if (front.estimated) {
            return;
        }
        front.estimated = true;
        if (front.estimates.length < sector.portals) {
            front.estimates = new int[sector.portals];
        }
        int[] estimates = front.estimates;
        int dx = Cell.x(sector.origin) - Cell.x(start);
        int dy = Cell.y(sector.origin) - Cell.y(start);
        Lanes.octile(estimates, grid.rimX, grid.rimY, dx, dy, straight, slant);
        Arrays.fill(estimates, grid.rim, sector.portals, 0);
        for (int i = 0; i < activeCount; i++) {
            Lanes.raise(estimates, sector.potentials[active[i]], above[i], below[i], sector.portals);
        }
    }
}
