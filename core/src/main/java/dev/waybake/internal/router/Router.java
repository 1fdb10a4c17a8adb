package dev.waybake.internal.router;

import dev.waybake.internal.edit.StepEdit;
import dev.waybake.internal.index.BakedIndex;
import dev.waybake.internal.index.BakedProfile;
import dev.waybake.internal.index.Detail;
import dev.waybake.internal.index.Index;
import dev.waybake.internal.index.island.Islands;
import dev.waybake.internal.index.jump.BakedEstimate;
import dev.waybake.internal.index.jump.GuidedSearch;
import dev.waybake.internal.index.sector.CanonicalSearch;
import dev.waybake.internal.index.sector.SectorPool;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.live.Openings;
import dev.waybake.internal.live.RouteCheck;
import dev.waybake.internal.router.Strategy.Stage;
import dev.waybake.internal.search.Aim;
import dev.waybake.internal.search.Beeline;
import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.search.Descent;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.search.Goals;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Exact routes on a live map, each by the stages that its {@link Strategy} picks. A search can pause. */
public final class Router implements Index {

    /** A long search gives an eighth of its work to learning whether there is a route at all. */
    private static final int ISLAND_SHARE = 8;

    private static final int FIRST_SLICE = 1024;

    private final LiveMap map;
    private final @Nullable BakedProfile tables;
    private final @Nullable BakedIndex baked;
    private final @Nullable BakedEstimate estimate;
    private final Strategy strategy;
    private final SectorPool pool;
    private final LiveSpace space;
    private final RouteCheck check;
    private final GoalList single;
    private final Aim aim;
    private final Waypoints scratch = new Waypoints();

    private Stage stage = Stage.DONE;
    private Stage afterNear = Stage.DONE;
    private Detail detail = Detail.COST;
    private int from;
    private int steps;
    private long nearWork;
    /** How much of its work the near search has earned. */
    private long earned;

    private long slice;
    /** The nodes that jump points may still take before the next stage takes over. */
    private long jumpNodes;
    /** The goal that the islands are being asked about; past the last once one is known to be joined. */
    private int probed;

    private boolean probing;

    /** Whether to ask first what the islands know already, as that there is no route is the slowest thing for a search to learn. */
    private boolean recalling;

    private long cost;
    /** What is left of the budget, or what was spent beyond it. */
    private long left;

    private long work;

    // Each search is made when it is first wanted; a navigator of unedited corner tables needs none.
    private @Nullable Beeline beeline;
    private @Nullable CellSearch cells;
    private @Nullable CellSearch flood;
    private @Nullable GuidedSearch jumps;
    private @Nullable CanonicalSearch canonical;
    private @Nullable Islands islands;
    private @Nullable DistanceField field;
    private @Nullable Openings openings;

    public Router(LiveMap map, @Nullable BakedProfile tables, SectorPool pool) {
        this.map = map;
        this.tables = tables;
        this.pool = pool;
        space = new LiveSpace(map);
        check = new RouteCheck(map, space);
        single = new GoalList(map.width(), map.height());
        aim = new Aim(map, single);
        baked = tables == null ? null : tables.indexes().get();
        estimate = baked == null ? null : new BakedEstimate(map, aim, baked);
        strategy = new Strategy(map, tables, estimate);
    }

    public LiveMap map() {
        return map;
    }

    /** A lister for callers, which searches do not disturb. */
    public LiveSpace edges() {
        return space;
    }

    public RouteCheck check() {
        return check;
    }

    /** A flood for callers, which searches do not disturb. */
    public CellSearch flood() {
        if (flood == null) {
            flood = new CellSearch(map);
        }
        return flood;
    }

    /** Where the body can stand, as the map now is. */
    public Openings openings() {
        if (openings == null) {
            openings = new Openings(map);
        }
        return openings.catchUp();
    }

    /** A field for callers, which searches do not disturb. */
    public DistanceField field() {
        if (field == null) {
            field = new DistanceField(this);
        }
        return field;
    }

    /** All the work that it has done, in cells tried. */
    public long work() {
        return work;
    }

    /** Roughly the memory that it has grown to. */
    public long bytes() {
        return map.bytes()
                + (cells == null ? 0 : cells.bytes())
                + (flood == null ? 0 : flood.bytes())
                + (field == null ? 0 : field.bytes())
                + (jumps == null ? 0 : jumps.bytes())
                + (canonical == null ? 0 : canonical.bytes())
                + (islands == null ? 0 : islands.bytes());
    }

    /** Whether the tables answer with no search at all. */
    public boolean looksUp() {
        return strategy.looksUp();
    }

    public Strategy strategy() {
        return strategy;
    }

    /** Learns now which cells are joined, as queries that have no route would a little at a time. */
    public void learnIslands() {
        if (!strategy.isAsBaked()) {
            islands().learnAll();
        }
    }

    /** Does now the building that long queries would otherwise do. */
    public void prepare() {
        if (!looksUp() && !strategy.isEven()) {
            pool.prepare(map);
        }
    }

    @Override
    public long distance(int start, int to) {
        return looksUp() ? unaimed().distance(start, to) : aimAt(to).distanceFrom(start);
    }

    @Override
    public long route(int start, int to, Waypoints out) {
        return looksUp() ? unaimed().route(start, to, out) : aimAt(to).routeFrom(start, out);
    }

    /** As {@link #route}, but may stop once it has appended one move. */
    public long firstMove(int start, int to, Waypoints out) {
        return looksUp() ? unaimed().firstLeg(start, to, out) : aimAt(to).firstLegFrom(start, out);
    }

    /** Whether any route leads from one cell to another. */
    public boolean reaches(int start, int to) {
        if (looksUp()) {
            return distance(start, to) < Rules.NEVER;
        }
        Islands islands = islands();
        islands.begin(start, to);
        // Where tables can answer soon, the islands are learned a little at a time.
        work += islands.run(
                tables != null && !map.hasGains() && strategy.hasQuickDistances()
                        ? Strategy.SECTOR_WORK
                        : Long.MAX_VALUE);
        return islands.isDone() ? islands.isJoined() : distance(start, to) < Rules.NEVER;
    }

    /** Turns to these goals, which the caller may go on changing. */
    public Router aim(Goals goals) {
        aim.at(goals);
        return this;
    }

    public Router aimAt(int goal) {
        return aim(single.only(goal));
    }

    @Override
    public long distanceFrom(int start) {
        return find(start, Detail.COST, scratch);
    }

    @Override
    public long routeFrom(int start, Waypoints out) {
        return find(start, Detail.ROUTE, out);
    }

    @Override
    public long firstLegFrom(int start, Waypoints out) {
        return find(start, Detail.FIRST_MOVE, out);
    }

    /** Starts a search to the goals in instalments. Until it ends, nothing else may change or search the map. */
    public void begin(int start, Detail wanted) {
        from = start;
        detail = wanted;
        left = 0;
        cost = 0;
        recalling = false;
        Goals goals = aim.goals();
        if (goals.contains(start)) {
            stage = Stage.DONE;
            return;
        }
        afterNear = strategy.farStage(start, goals.count());
        steps = goals.stepsFrom(start);
        nearWork = strategy.nearWork(steps, goals.count(), afterNear);
        if ((afterNear != Stage.JUMP || !map.rules().hasStrictDiagonals())
                && Beeline.suits(map.rules(), start, goals)) {
            stage = Stage.BEELINE;
        } else {
            enterSearches();
        }
    }

    /** Does about this much more work, and says whether it has ended, and so has appended what was wanted. */
    public boolean resume(long budget, Waypoints out) {
        left = Math.min(0, left) + budget;
        while (stage != Stage.DONE && left > 0) {
            advance(out);
        }
        return stage == Stage.DONE;
    }

    /** The cost that an ended search found. */
    public long cost() {
        return cost;
    }

    /** As {@link #routeFrom} or {@link #firstLegFrom}, by the route that a {@link Descent} would take. */
    long canonicalFrom(int start, Detail wanted, Waypoints out) {
        from = start;
        detail = wanted;
        left = 0;
        enter(Stage.CANONICAL);
        resume(Long.MAX_VALUE, out);
        return cost;
    }

    /** As {@link #firstLegFrom}, unless that would take a search of live sectors; it then returns -1. */
    long quickFirstLegFrom(int start, Waypoints out) {
        begin(start, Detail.FIRST_MOVE);
        left = Long.MAX_VALUE;
        while (stage != Stage.DONE && stage != Stage.CANONICAL) {
            advance(out);
        }
        return stage == Stage.DONE ? cost : -1;
    }

    /** The same value as {@link #distanceFrom}, for callers that ask it of many cells near each other. */
    long estimateFrom(int start) {
        if (tables == null || !map.isUnedited() || aim.goals().contains(start)) {
            return distanceFrom(start);
        }
        work += strategy.lookupWork(aim.goals().count());
        return aimed().estimateFrom(start);
    }

    /** A lower bound on {@link #estimateFrom}, by a look-up where that would take a search; else 0. */
    long leastFrom(int start) {
        boolean onlyDearer = tables != null && !map.isUnedited() && !map.hasGains();
        return onlyDearer && !aim.goals().contains(start) ? aimed().estimateFrom(start) : 0;
    }

    /** The tables' own index, aimed at the goals. */
    BakedIndex aimed() {
        Objects.requireNonNull(estimate).prepare();
        return Objects.requireNonNull(baked);
    }

    private BakedIndex unaimed() {
        Objects.requireNonNull(estimate).forget();
        return Objects.requireNonNull(baked);
    }

    private long find(int start, Detail wanted, Waypoints out) {
        begin(start, wanted);
        resume(Long.MAX_VALUE, out);
        return cost;
    }

    private void advance(Waypoints out) {
        if (recalling) {
            recalling = false;
            probe(1);
            return;
        }
        switch (stage) {
            case BEELINE -> tryBeeline(out);
            case NEAR -> searchNear(out);
            case LOOKUP -> lookUp(out);
            case JUMP -> jump(out);
            default -> searchFar(out);
        }
    }

    private void enter(Stage next) {
        stage = next;
        if (next == Stage.NEAR) {
            cells().begin(false, aim.goals(), map.rules().canZigzag());
            cells().addSource(from, 0);
            earned = 0;
        } else if (aim.cells().isEmpty()) {
            end(Rules.NEVER);
        } else if (next == Stage.LOOKUP) {
            // It cannot pause, so it is paid for first.
            spend(Objects.requireNonNull(tables).lookupWork());
        } else {
            if (next == Stage.JUMP) {
                jumpNodes = strategy.jumpNodes();
                jumps().begin(from, jumpNodes < Long.MAX_VALUE);
                spend(Strategy.GOAL_WORK);
            } else {
                canonical().begin(from, detail);
            }
            slice = FIRST_SLICE;
            probed = 0;
            probing = false;
            recalling = islands != null && islands.isUpToDate();
        }
    }

    private void enterSearches() {
        enter(nearWork > 0 ? Stage.NEAR : afterNear);
    }

    private void tryBeeline(Waypoints out) {
        beeline = beeline == null ? new Beeline(map, cells()) : beeline;
        int count = out.count();
        long found = beeline.append(from, aim.goals(), out);
        spend(1 + steps / 4);
        if (found == Rules.NEVER || detail == Detail.COST) {
            out.truncate(count);
        }
        if (found == Rules.NEVER) {
            enterSearches();
        } else {
            end(found);
        }
    }

    private void searchNear(Waypoints out) {
        CellSearch cells = cells();
        nearWork -= spend(cells.run(Math.min(left, nearWork)));
        if (!cells.isDone()) {
            if (nearWork == 0) {
                nearWork = strategy.earnedWork(steps, cells.headway(), afterNear) - earned;
                earned += nearWork;
            }
            if (nearWork == 0) {
                enter(afterNear);
            }
            return;
        }
        int count = out.count();
        if (detail != Detail.COST && cells.cost() < Rules.NEVER) {
            cells.appendWayTo(cells.goal(), out);
        }
        if (beginsWithFreeLink(out, count)) {
            out.truncate(count);
            enter(afterNear);
        } else {
            end(cells.cost());
        }
    }

    private void lookUp(Waypoints out) {
        if (map.isUnedited()) {
            end(
                    switch (detail) {
                        case COST -> aimed().distanceFrom(from);
                        case FIRST_MOVE -> aimed().firstLegFrom(from, out);
                        case ROUTE -> aimed().routeFrom(from, out);
                    });
            return;
        }
        scratch.clear();
        scratch.add(from);
        long found = aimed().routeFrom(from, scratch);
        if (!check.isUntouched(scratch) || beginsWithFreeLink(scratch, 1)) {
            afterNear = Stage.CANONICAL;
            nearWork = Strategy.GLANCE;
            enter(Stage.NEAR);
            return;
        }
        if (detail != Detail.COST) {
            out.append(scratch, 1, scratch.count());
        }
        end(found);
    }

    /** Only some methods take as few free links as they can, without which an NPC could be sent to and fro. */
    private static boolean beginsWithFreeLink(Waypoints route, int first) {
        return route.count() > first && StepEdit.hundredths(route.link(first)) == 0;
    }

    private void jump(Waypoints out) {
        GuidedSearch search = jumps();
        long most = Math.min(left, jumpNodes);
        long taken = search.run(probed < aim.cells().size() ? Math.min(most, slice / 2 / search.nodeWork()) : most);
        jumpNodes -= taken;
        left -= taken;
        work += search.nodeWork() * taken + search.takeTracingWork();
        if (!search.isDone() && jumpNodes == 0) {
            enter(Stage.CANONICAL);
            return;
        }
        if (!search.isDone()) {
            // Jumps lead away from a sealed goal sooner than cells do, so the islands get twice the share.
            endSlice(2L * search.nodeWork() * taken / ISLAND_SHARE);
            return;
        }
        if (detail != Detail.COST) {
            search.appendRoute(out);
        }
        end(search.cost());
    }

    private void searchFar(Waypoints out) {
        CanonicalSearch search = canonical();
        long spent = spend(search.run(probed < aim.cells().size() ? Math.min(left, slice) : left, left, out));
        if (search.isDone()) {
            end(search.cost());
        } else {
            endSlice(spent / ISLAND_SHARE);
        }
    }

    /** Gives the islands their share of a slice of work, and makes the next slice longer. */
    private void endSlice(long share) {
        slice = Math.min(2 * slice, Integer.MAX_VALUE);
        probe(share);
    }

    /** Asks the islands about one goal after another, until one is joined to the start or none is. */
    private void probe(long limit) {
        Islands islands = islands();
        IntList goals = aim.cells();
        for (long until = work + limit; work < until && left > 0 && probed < goals.size(); ) {
            if (!probing) {
                islands.begin(from, goals.get(probed));
            }
            spend(islands.run(Math.min(left, until - work)));
            probing = !islands.isDone();
            if (islands.isDone()) {
                probed = islands.isJoined() ? Integer.MAX_VALUE : probed + 1;
            }
        }
        if (probed == goals.size()) {
            end(Rules.NEVER);
        }
    }

    private long spend(long amount) {
        left -= amount;
        work += amount;
        return amount;
    }

    private void end(long found) {
        cost = found;
        stage = Stage.DONE;
    }

    private CellSearch cells() {
        if (cells == null) {
            cells = new CellSearch(map);
        }
        return cells;
    }

    private GuidedSearch jumps() {
        if (jumps == null) {
            jumps = new GuidedSearch(map, aim, estimate, check);
        }
        return jumps;
    }

    private CanonicalSearch canonical() {
        if (canonical == null) {
            canonical = new CanonicalSearch(map, aim, pool, cells());
        }
        return canonical;
    }

    private Islands islands() {
        if (islands == null) {
            islands = new Islands(map);
        }
        return islands;
    }
}
