package dev.waybake.internal.router;

import dev.waybake.internal.index.BakedIndex;
import dev.waybake.internal.index.Detail;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.search.CellLabels;
import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.search.Descent;
import dev.waybake.internal.search.FloodRepair;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.search.Goals;
import dev.waybake.internal.search.PlainEstimate;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;

/**
 * The distances between one set of goals and any number of cells, kept right under edits. It cannot know how many
 * cells will be asked about, so it asks the router for each until a flood from the goals looks like less work than
 * the searches still to come. Both give the same costs and the same steps.
 */
public final class DistanceField {
    /** To expect so many cells that flooding is best. */
    public static final int EVERYWHERE = 1 << 16;

    /** The flood may always take so many cells, and goes on past them while it has grown to no more than so many bytes. */
    private static final int SURE_CELLS = 1 << 22;

    private static final long MOST_BYTES =
            Math.min(1L << 32, Runtime.getRuntime().maxMemory() / 16);

    /** A corner look-up reads every goal, so with more than these a flood is quicker. */
    private static final int FEW_GOALS = 64;

    private static final int FEW_SOURCES = 2;

    /** Of a crowd of unknown size, this many more will ask for each that has. */
    private static final int MORE_TO_COME = 4;

    /** The ground is sampled, which may miss most of it, so it counts as at least one cell in this many. */
    private static final int SPARSEST = 8;

    private static final int STRIDE = 128;

    /** What it takes to ask whether a cell and a source are joined, and the least flood that is worth sparing by that. */
    private static final int DOUBT_WORK = 16;

    private static final int LEAST_DOUBTED = 2048;

    private final Router router;
    private final LiveMap map;
    private final CellSearch flood;
    private final FloodRepair toward;
    private final FloodRepair away;
    private final Descent descent;
    private final PlainEstimate estimate;
    private final NeighbourLabels neighbours;
    private final IntList sources = new IntList();

    private Goals goals;
    private long goalsVersion;
    private boolean toGoals;

    /** Whether every answer is a look-up in corner tables, which is as quick as reading a flood. */
    private boolean looksUp;

    private boolean flooding;
    private boolean estimating;
    private long sourcesVersion;
    private int expected;
    /** The cells that the router was asked about, and its work for them. */
    private long searches;

    private long searchWork;
    /** The work of asking, since the flood began, whether cells are cut off. */
    private long doubtWork;

    public DistanceField(Router router) {
        this.router = router;
        map = router.map();
        flood = new CellSearch(map);
        toward = new FloodRepair(map, flood, true);
        away = new FloodRepair(map, flood, false);
        descent = new Descent(map);
        neighbours = new NeighbourLabels(router, this);
        estimate = new PlainEstimate(map);
        goals = new GoalList(1, 1);
    }

    public Router router() {
        return router;
    }

    long bytes() {
        return flood.bytes();
    }

    /** Whether these, as they stand, are its goals. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isAimedAt(Goals others) {
        return others == goals && goalsVersion == others.version();
    }

    /**
     * Turns to the distances to some goals, or else from them, and catches up with the map. About so many cells will be asked
     * about, or any number if that is 0.
     */
    public void aim(Goals others, boolean to, int asks) {
        estimating = false;
        looksUp = router.looksUp()
                && asks < EVERYWHERE
                && others.count() <= (to || map.isSymmetric() ? FEW_GOALS : FEW_SOURCES);
        if (!isAimedAt(others) || to != toGoals) {
            goals = others;
            goalsVersion = others.version();
            toGoals = to;
            flooding = false;
            sourcesVersion = -1;
            expected = asks;
            searches = 0;
            searchWork = 0;
        } else if (flooding && !repair().mend(goals)) {
            // The next flood may be lost as soon, so searches must show again that it pays.
            flooding = false;
            expected = expected < EVERYWHERE ? 0 : expected;
            searches = 0;
            searchWork = 0;
        }
    }

    /** The distance of a cell on which the body can stand. */
    public long distance(int cell) {
        if (goals.contains(cell)) {
            return 0;
        }
        if (looksUp) {
            return lookUp(cell);
        }
        long known = floodTo(cell, Rules.NEVER);
        if (known >= 0) {
            return known;
        }
        long before = router.work();
        known = lookUp(cell);
        noteSearch(before);
        return known;
    }

    /** As {@link #distance(int)} if that is within a limit; else perhaps only a lower bound that is beyond it. */
    public long distance(int cell, long limit) {
        if (least(cell) <= limit && !looksUp) {
            floodTo(cell, limit);
        }
        long least = least(cell);
        return least > limit ? least : distance(cell);
    }

    /** A lower bound on a cell's distance, which takes no search. */
    public long least(int cell) {
        if (goals.contains(cell)) {
            return 0;
        }
        long known = known(cell);
        if (known >= 0) {
            return known;
        }
        return Math.max(estimate().from(cell), flooding ? flood.frontier() : 0);
    }

    /** A lower bound on the distances of all cells within so many steps of one. */
    public long leastAround(int cell, int steps) {
        return estimate().around(cell, steps);
    }

    /** A cell's distance if the flood has it already, or else -1. It may be wrong for a goal. */
    public long known(int cell) {
        if (!flooding) {
            return -1;
        }
        long label = flood.at(cell);
        long frontier = flood.frontier();
        return label < frontier || frontier == Rules.NEVER ? label : -1;
    }

    /** Where the first move leads from a cell, if the flood has it and that is a plain step; else {@link Cell#NONE}. */
    public int plainStep(int cell) {
        long known = flooding && !looksUp && map.rules().walks() && !goals.contains(cell) ? known(cell) : -1;
        return known < 0 || known == Rules.NEVER ? Cell.NONE : flood.stepDown(cell, known, router.edges());
    }

    /** Appends the waypoints that follow a cell on the way to the goals, and returns its distance. */
    public long routeFrom(int cell, Detail detail, Waypoints out) {
        if (goals.contains(cell)) {
            return 0;
        }
        boolean whole = detail == Detail.ROUTE;
        if (looksUp) {
            BakedIndex baked = router.aim(goals).aimed();
            return whole ? baked.routeFrom(cell, out) : baked.firstLegFrom(cell, out);
        }
        long known = floodTo(cell, Rules.NEVER);
        if (known >= 0) {
            if (known < Rules.NEVER) {
                descent.append(flood, goals, whole, out);
            }
            return known;
        }
        long before = router.work();
        router.aim(goals);
        known = whole ? -1 : neighbours.centreOn(cell);
        if (known < 0) {
            known = router.canonicalFrom(cell, detail, out);
        } else if (known < Rules.NEVER) {
            router.edges().step(descent.next(cell, known, neighbours, goals), out);
        }
        noteSearch(before);
        return known;
    }

    private long lookUp(int cell) {
        if (toGoals || map.isSymmetric()) {
            return router.aim(goals).estimateFrom(cell);
        }
        listSources();
        long least = Rules.NEVER;
        for (int i = 0; i < sources.size(); i++) {
            least = Math.min(least, router.aimAt(cell).distanceFrom(sources.get(i)));
        }
        return least;
    }

    private void noteSearch(long workBefore) {
        searches++;
        searchWork += router.work() - workBefore;
    }

    /** Floods as far as a cell, or else a limit, if that is likely to pay. Returns its distance if that is then known, or else -1. */
    private long floodTo(int cell, long limit) {
        long known = known(cell);
        if (known >= 0) {
            return known;
        }
        long each = searches == 0 ? router.strategy().leastWork(goals.count()) : searchWork / searches;
        long toCome = expected > 0 ? Math.max(expected - searches, searches / 2) : MORE_TO_COME * searches;
        long saved = Math.max(1, toCome) * each;
        long steps = goals.bounds().stepsFrom(cell);
        long ground = Math.max(map.clutter().ground(), map.area() / SPARSEST);
        // With a limit, the flood may stop well short of the cell.
        long disc = limit < Rules.NEVER ? 0 : Math.min(ground, 3 * steps * steps + goals.count());
        if (disc > 2 * Math.max(SURE_CELLS, MOST_BYTES / CellLabels.NODE_BYTES)) {
            return -1;
        }
        boolean doubts = limit == Rules.NEVER;
        while (known < 0 && (!flooding || mayGoOn(limit))) {
            long flooded = flooding ? flood.count() : 0;
            long more = Math.max(disc - flooded, flooded / 2) + 1;
            if (expected < EVERYWHERE && Math.min(Math.max(ground, flooded), flooded + more) > saved + searchWork) {
                break;
            }
            if (!flooding) {
                beginFlood();
            }
            // Only a flood that has run dry shows by itself that a cell is cut off.
            if (doubts && flooded >= disc && isDoubtWorthSettling(more, ground - flooded)) {
                if (isCutOff(cell)) {
                    return Rules.NEVER;
                }
                doubts = false;
            }
            known = floodOn(cell, more, limit);
        }
        return known;
    }

    /** Labels about so many more cells, unless it comes to a cell or a limit first. */
    private long floodOn(int cell, long stretch, long limit) {
        for (long left = stretch; known(cell) < 0 && left > 0 && mayGoOn(limit); ) {
            // On even ground one cell that is tried labels a whole run.
            int labelled = flood.count();
            long tried = flood.run(Math.min(STRIDE, 16 + labelled / 8));
            left -= Math.max(tried, flood.count() - labelled);
        }
        return known(cell);
    }

    private boolean mayGoOn(long limit) {
        return flood.frontier() <= limit && (flood.count() <= SURE_CELLS || flood.bytes() <= MOST_BYTES);
    }

    /** Whether asking about each source is less work than the next stretch of the flood, and all such asking less than the rest. */
    private boolean isDoubtWorthSettling(long stretch, long rest) {
        return (long) DOUBT_WORK * sources.size() + LEAST_DOUBTED <= stretch && doubtWork + LEAST_DOUBTED < rest;
    }

    private boolean isCutOff(int cell) {
        long before = router.work();
        boolean joined = false;
        for (int i = 0; i < sources.size() && !joined; i++) {
            joined = toGoals ? router.reaches(cell, sources.get(i)) : router.reaches(sources.get(i), cell);
            doubtWork += DOUBT_WORK;
        }
        doubtWork += router.work() - before;
        return !joined;
    }

    private void beginFlood() {
        doubtWork = 0;
        flooding = true;
        flood.begin(toGoals);
        repair().begin();
        listSources();
        for (int i = 0; i < sources.size(); i++) {
            flood.addSource(sources.get(i), 0);
        }
    }

    private void listSources() {
        if (sourcesVersion != map.version()) {
            sourcesVersion = map.version();
            sources.clear();
            goals.list(map, sources);
        }
    }

    private PlainEstimate estimate() {
        if (!estimating) {
            estimate.aim(goals, !toGoals);
            estimating = true;
        }
        return estimate;
    }

    private FloodRepair repair() {
        return toGoals ? toward : away;
    }
}
