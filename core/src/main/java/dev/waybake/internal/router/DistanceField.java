package dev.waybake.internal.router;

import dev.waybake.internal.index.BakedIndex;
import dev.waybake.internal.index.Detail;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.search.Descent;
import dev.waybake.internal.search.FloodRepair;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.search.Goals;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;

/**
 * The distances between one set of goals and any number of cells, kept right under edits. It cannot know how many
 * cells will be asked about, so it asks the router for each, and meanwhile floods from the goals with about as much
 * work, until the flood answers. Both give the same costs and the same steps.
 */
public final class DistanceField {
    /** To expect so many cells that flooding is best. */
    public static final int EVERYWHERE = 1 << 16;

    /** A cell this near the goals is reached sooner by flooding this many cells than by a search. */
    private static final int NEAR_STEPS = 12;

    private static final int NEAR_CELLS = 600;
    /** The flood takes about 20 bytes a cell, and stops at this many. */
    private static final int MOST_CELLS = 1 << 22;
    /** A corner look-up reads every goal, so with more than these a flood is quicker. */
    private static final int FEW_GOALS = 64;

    private static final int STRIDE = 128;

    private final Router router;
    private final LiveMap map;
    private final CellSearch flood;
    private final FloodRepair toward;
    private final FloodRepair away;
    private final Descent descent;
    private final Descent.Labels lookups = this::lookUpNeighbour;
    private final IntList sources = new IntList();
    private Goals goals;
    private long goalsVersion;
    private boolean toGoals;
    private boolean widely;
    private boolean flooding;
    private long sourcesVersion;
    /** The cells that the flood may still try. */
    private long credit;
    /** How many cells have been asked about, or are expected to be. */
    private long asked;

    public DistanceField(Router router) {
        this.router = router;
        map = router.map();
        flood = new CellSearch(map);
        toward = new FloodRepair(map, flood, true);
        away = new FloodRepair(map, flood, false);
        descent = new Descent(map);
        goals = new GoalList(1, 1);
    }

    public Router router() {
        return router;
    }

    /** Whether these, as they stand, are its goals. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isAimedAt(Goals others) {
        return others == goals && goalsVersion == others.version();
    }

    /** Turns to the distances to some goals, or else from them, and catches up with the map. */
    public void aim(Goals others, boolean to, long expected) {
        if (!isAimedAt(others) || to != toGoals) {
            goals = others;
            goalsVersion = others.version();
            toGoals = to;
            widely = expected >= EVERYWHERE;
            flooding = false;
            sourcesVersion = -1;
            credit = expected;
            asked = expected;
        } else if (flooding && !repair().mend(goals)) {
            flooding = false;
            credit += flood.count();
        }
    }

    /** Lets the flood try this many more cells before any search. */
    public void allow(long cells) {
        credit += cells;
    }

    /** The distance of a cell on which the body can stand. */
    public long distance(int cell) {
        if (goals.contains(cell)) {
            return 0;
        }
        if (looksUp()) {
            return lookUp(cell);
        }
        long known = floodTo(cell);
        if (known >= 0) {
            return known;
        }
        long before = router.work();
        known = lookUp(cell);
        earn(before);
        return known;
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

    /** Where the first move leads from a cell that is {@link #known} and no goal, if that is a step; else no cell. */
    public int plainStep(int cell, long distance) {
        return map.rules().walks() ? flood.stepDown(cell, distance, router.edges()) : Cell.NONE;
    }

    /** Appends the waypoints that follow a cell on the way to the goals, and returns its distance. */
    public long routeFrom(int cell, Detail detail, Waypoints out) {
        if (goals.contains(cell)) {
            return 0;
        }
        boolean whole = detail == Detail.ROUTE;
        if (looksUp()) {
            BakedIndex baked = router.aim(goals).aimed();
            return whole ? baked.routeFrom(cell, out) : baked.firstLegFrom(cell, out);
        }
        long known = floodTo(cell);
        if (known >= 0) {
            if (known < Rules.NEVER) {
                descent.append(flood, goals, whole, out);
            }
            return known;
        }
        long before = router.work();
        router.aim(goals);
        if (whole || !router.hasQuickDistances()) {
            known = router.canonicalFrom(cell, detail, out);
        } else {
            known = router.estimateFrom(cell);
            if (known < Rules.NEVER) {
                router.edges().step(descent.next(cell, known, lookups, goals), out);
            }
        }
        earn(before);
        return known;
    }

    /** Whether every answer is a look-up in corner tables, which is as quick as reading a flood. */
    public boolean looksUp() {
        return router.looksUp()
                && !widely
                && (toGoals || map.isSymmetric() ? goals.count() <= FEW_GOALS : goals.count() <= 2);
    }

    private long lookUpNeighbour(int cell) {
        return router.estimateFrom(cell);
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

    /** The more have asked, the more will, so the flood's share grows. */
    private void earn(long workBefore) {
        asked++;
        long sixteenths = router.hasQuickDistances() ? 4 + asked : 16 + 8 * asked;
        credit += (router.work() - workBefore + goals.count()) * Math.min(sixteenths, 256) / 16;
    }

    private long floodTo(int cell) {
        long known = known(cell);
        if (known >= 0) {
            return known;
        }
        if (goals.bounds().stepsFrom(cell) <= NEAR_STEPS && !router.hasQuickDistances()) {
            credit = Math.max(credit, NEAR_CELLS);
        }
        if (!flooding && credit > goals.count()) {
            beginFlood();
        }
        for (known = known(cell);
                flooding && known < 0 && credit > 0 && flood.count() < MOST_CELLS;
                known = known(cell)) {
            credit -= flood.run(Math.min(credit, Math.min(STRIDE, 16 + flood.count() / 8)));
        }
        return known;
    }

    private void beginFlood() {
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

    private FloodRepair repair() {
        return toGoals ? toward : away;
    }
}
