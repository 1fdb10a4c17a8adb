package dev.waybake.bench.suites;

import dev.waybake.Behaviours;
import dev.waybake.Blockers;
import dev.waybake.Cells;
import dev.waybake.Crowd;
import dev.waybake.FlowField;
import dev.waybake.Navigator;
import dev.waybake.NextStep;
import dev.waybake.Npc;
import dev.waybake.Queries;
import dev.waybake.Route;
import dev.waybake.Side;
import dev.waybake.Status;
import dev.waybake.Watcher;
import dev.waybake.bench.measure.Trips;
import dev.waybake.bench.plain.Places;
import dev.waybake.bench.plain.PlainBehaviours;
import dev.waybake.bench.plain.PlainGrid;
import dev.waybake.bench.plain.PlainQueries;
import dev.waybake.map.Profile;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each call of the library beside the plain search for the same job, on one state of one map. */
final class Duels {
    /** Two ways to answer the same numbered queries with a cost. */
    record Duel(int count, IntToDoubleFunction ours, IntToDoubleFunction plain) {}

    /** A query on a trip's ends. */
    private interface Call {
        double ask(int x, int y, int goalX, int goalY);
    }

    /** Every duel by its name. */
    static final Map<String, Function<Duels, Duel>> ALL = all();

    private static final int TRIPS = 200;

    /** The queries of a duel for which each needs cells or a route of its own. */
    private static final int SETS = 16;

    private static final int NEAR = 8;
    private static final int MIDDLE = 40;
    private static final int UNITS = 2000;
    private static final int BLOCKERS = 20;
    private static final int SECRET_WALLS = 4;
    private static final int BUDGET = 40;
    private static final double MELEE = 1.5;
    private static final String PROFILE = Profile.DEFAULT.name();

    private final Navigator nav;
    private final Queries queries;
    private final Behaviours npc;
    private final PlainGrid grid;
    private final PlainQueries plain;
    private final PlainBehaviours plainNpc;
    private final Places places;
    private final Route out = new Route();
    private final NextStep step = new NextStep();
    private final Watcher watcher = new Watcher().radius(PlainBehaviours.SIGHT);
    private final Trips far;
    private final Trips middle;
    private final Trips near;

    Duels(Navigator nav, PlainGrid grid) {
        this.nav = nav;
        this.grid = grid;
        queries = new Queries(nav);
        npc = new Behaviours(nav);
        plain = new PlainQueries(grid);
        plainNpc = new PlainBehaviours(plain);
        places = new Places(plain);
        far = places.trips(TRIPS, start -> places.any());
        middle = places.trips(TRIPS, start -> places.near(start, PlainBehaviours.SIGHT + 3, MIDDLE));
        near = places.trips(TRIPS, start -> places.near(start, 1, NEAR));
    }

    private static Map<String, Function<Duels, Duel>> all() {
        Map<String, Function<Duels, Duel>> all = new LinkedHashMap<>();
        all.put("route-far", on -> on.route(on.far));
        all.put("route-middle", on -> on.route(on.middle));
        all.put("route-near", on -> on.route(on.near));
        all.put("distance-far", on -> over(on.far, on.nav::distance, on.plain::distance));
        all.put("distance-near", on -> over(on.near, on.nav::distance, on.plain::distance));
        all.put("nextStep", Duels::nextStep);
        all.put("reachability-any", Duels::reachability);
        all.put("reachability-blocked", on -> on.blocked(on.far, SETS, false));
        all.put("blockers-far", on -> on.blocked(on.far, SETS, true));
        all.put("blockers-near", on -> on.blocked(on.near, TRIPS, true));
        all.put("npcs-far", on -> on.npcs(on.far));
        all.put("npcs-near", on -> on.npcs(on.near));
        all.put("nearest-4", on -> on.nearest(4));
        all.put("nearest-500", on -> on.nearest(500));
        all.put("nearest-4000", on -> on.nearest(4000));
        all.put("distances", Duels::distances);
        all.put("routeWithin", Duels::routeWithin);
        all.put("routeToClosest", Duels::routeToClosest);
        all.put("chase-far", on -> on.chase(on.far));
        all.put("chase-near", on -> on.chase(on.near));
        all.put("chaseIntoSight", Duels::chaseIntoSight);
        all.put("flee-far", on -> on.flee(on.far));
        all.put("flee-near", on -> on.flee(on.near));
        all.put("flank", Duels::flank);
        all.put("intercept", on -> on.waylay(false));
        all.put("ambush", on -> on.waylay(true));
        all.put("crowd-4", Duels::smallCrowd);
        all.put("crowd-2000", on -> on.crowd(1));
        all.put("crowd-targets", on -> on.crowd(SETS));
        all.put("flowField", Duels::flowField);
        return all;
    }

    /** The plain searches know nothing of range or sight among fences or hexagons. */
    boolean canHold(String name) {
        return grid.hasPlainGeometry() || !name.matches("(routeWithin|routeToClosest|chase|flank|ambush|crowd).*");
    }

    private Duel route(Trips trips) {
        return over(trips, (x, y, goalX, goalY) -> cost(nav.route(x, y, goalX, goalY, out)), plain::route);
    }

    private Duel nextStep() {
        return over(far, (x, y, goalX, goalY) -> stepped(nav.nextStep(x, y, goalX, goalY, step)), plain::route);
    }

    /** Goals are any cell at all, so some are walls or sealed off. */
    private Duel reachability() {
        return over(
                places.trips(TRIPS, start -> places.anywhere()),
                (x, y, goalX, goalY) -> found(nav.reachability(x, y, goalX, goalY)),
                this::reaches);
    }

    /** The blockers stand round the start and the goal, and one is halfway along the route. */
    private Duel blocked(Trips all, int count, boolean withRoute) {
        int[][] cells = new int[count][BLOCKERS];
        Blockers[] blockers = new Blockers[count];
        for (int i = 0; i < count; i++) {
            int[] route = cellsOf(all, i, out);
            int goal = route[route.length - 1];
            blockers[i] = new Blockers();
            for (int j = 0; j < BLOCKERS; j++) {
                int cell = j == 0 ? route[(route.length - 1) / 2] : places.near(j % 2 == 0 ? route[0] : goal, 2, NEAR);
                cells[i][j] = cell;
                blockers[i].add(grid.x(cell), grid.y(cell));
            }
        }
        Call theirs = withRoute ? plain::route : this::reaches;
        return new Duel(
                count,
                i -> withRoute
                        ? cost(nav.route(all.x(i), all.y(i), all.goalX(i), all.goalY(i), blockers[i], out))
                        : found(nav.reachability(all.x(i), all.y(i), all.goalX(i), all.goalY(i), blockers[i])),
                i -> {
                    plain.block(cells[i], all.x(i), all.y(i));
                    double answer = theirs.ask(all.x(i), all.y(i), all.goalX(i), all.goalY(i));
                    plain.unblock();
                    return answer;
                });
    }

    /** NPCs take turns on one navigator, each with tags of its own and a few walls that it alone knows of. */
    private Duel npcs(Trips trips) {
        int[][] walls = sets(SECRET_WALLS);
        Npc[] all = new Npc[SETS];
        for (int i = 0; i < SETS; i++) {
            all[i] = nav.world().npc();
            all[i].deny("guild " + i);
            for (int cell : walls[i]) {
                all[i].block(grid.x(cell), grid.y(cell));
            }
        }
        return new Duel(
                TRIPS,
                i -> {
                    Status status = nav.actFor(all[i % SETS])
                            .route(trips.x(i), trips.y(i), trips.goalX(i), trips.goalY(i), out);
                    nav.actFor(null);
                    return cost(status);
                },
                i -> {
                    for (int cell : walls[i % SETS]) {
                        plain.block(cell);
                    }
                    double cost = plain.route(trips.x(i), trips.y(i), trips.goalX(i), trips.goalY(i));
                    plain.unblock();
                    return cost;
                });
    }

    /** Each query has other goals than the one before, as when each pawn wants something else. */
    private Duel nearest(int count) {
        int[][] goals = sets(count);
        Cells[] lists = lists(goals);
        return new Duel(
                TRIPS,
                i -> cost(queries.routeToNearest(far.x(i), far.y(i), lists[i % SETS], out)),
                i -> plain.nearest(far.x(i), far.y(i), goals[i % SETS]));
    }

    private Duel distances() {
        int[][] ends = sets(4);
        Cells[] lists = lists(ends);
        double[] matrix = new double[4 * 4];
        return new Duel(
                SETS - 1,
                i -> {
                    queries.distances(lists[i], lists[i + 1], matrix);
                    double sum = 0;
                    for (double distance : matrix) {
                        sum += distance;
                    }
                    return sum;
                },
                i -> plain.distances(ends[i], ends[i + 1]));
    }

    private Duel routeWithin() {
        return over(
                far,
                (x, y, goalX, goalY) -> cost(queries.routeWithin(x, y, goalX, goalY, 5, out)),
                (x, y, goalX, goalY) -> plain.within(x, y, goalX, goalY, 5, false));
    }

    private Duel routeToClosest() {
        return over(
                places.trips(TRIPS, start -> places.anywhere()),
                (x, y, goalX, goalY) -> cost(queries.routeToClosest(x, y, goalX, goalY, out)),
                plain::closest);
    }

    private Duel chase(Trips trips) {
        return over(
                trips,
                (x, y, goalX, goalY) -> cost(npc.chase(x, y, goalX, goalY, MELEE, out)),
                (x, y, goalX, goalY) -> plain.within(x, y, goalX, goalY, MELEE, false));
    }

    private Duel chaseIntoSight() {
        return over(
                middle,
                (x, y, goalX, goalY) -> cost(npc.chaseIntoSight(x, y, goalX, goalY, NEAR, out)),
                (x, y, goalX, goalY) -> plain.within(x, y, goalX, goalY, NEAR, true));
    }

    private Duel flee(Trips trips) {
        Cells threats = new Cells();
        return over(
                trips,
                (x, y, threatX, threatY) ->
                        cost(npc.flee(x, y, BUDGET, threats.clear().add(threatX, threatY), out)),
                (x, y, threatX, threatY) -> plainNpc.flee(x, y, BUDGET, threatX, threatY));
    }

    /** Every target faces east, so that about half face their attacker. */
    private Duel flank() {
        return over(
                middle,
                (x, y, goalX, goalY) -> cost(npc.flank(x, y, watcher.at(goalX, goalY), Side.EITHER, out)),
                (x, y, goalX, goalY) -> plainNpc.flank(x, y, goalX, goalY, 1, 0));
    }

    /** The target walks a long route, and the NPC starts within 40 cells of its middle. */
    private Duel waylay(boolean hidden) {
        Route[] routes = new Route[SETS];
        PlainBehaviours.Trail[] trails = new PlainBehaviours.Trail[SETS];
        int[] xs = new int[SETS];
        int[] ys = new int[SETS];
        for (int i = 0; i < SETS; i++) {
            routes[i] = new Route();
            int[] cells = cellsOf(far, i, routes[i]);
            trails[i] = new PlainBehaviours.Trail(grid, cells);
            int start = places.near(cells[cells.length / 2], 1, MIDDLE);
            xs[i] = grid.x(start);
            ys[i] = grid.y(start);
        }
        return new Duel(
                SETS,
                i -> cost(
                        hidden
                                ? npc.ambush(
                                        xs[i], ys[i], 1, watcher.at(far.x(i), far.y(i)), routes[i], PROFILE, 1, out)
                                : npc.intercept(xs[i], ys[i], 1, routes[i], PROFILE, 1, out)),
                i -> hidden
                        ? plainNpc.ambush(xs[i], ys[i], trails[i], 1, 0)
                        : plainNpc.intercept(xs[i], ys[i], trails[i]));
    }

    /** Against an A* for each member. */
    private Duel smallCrowd() {
        int[][] members = sets(4);
        return new Duel(SETS, i -> steps(new Crowd(nav).target(far.goalX(i), far.goalY(i), MELEE), members[i]), i -> {
            double sum = 0;
            for (int cell : members[i]) {
                sum += plain.within(grid.x(cell), grid.y(cell), far.goalX(i), far.goalY(i), MELEE, false);
            }
            return sum;
        });
    }

    /** Against one flood. */
    private Duel crowd(int targetCount) {
        int[] members = places.some(UNITS);
        int[][] targets = sets(targetCount);
        Cells[] lists = lists(targets);
        return new Duel(
                SETS,
                i -> steps(
                        targetCount == 1
                                ? new Crowd(nav).target(lists[i].x(0), lists[i].y(0), MELEE)
                                : new Crowd(nav).targets(lists[i], MELEE),
                        members),
                i -> {
                    plain.field(targets[i], MELEE);
                    return read(members);
                });
    }

    /** A field that is kept gets new goals, and is read at 2,000 cells. */
    private Duel flowField() {
        int[] members = places.some(UNITS);
        int[][] goals = sets(4);
        Cells[] lists = lists(goals);
        FlowField field = new FlowField(nav);
        return new Duel(
                SETS,
                i -> {
                    field.goals(lists[i]);
                    double sum = 0;
                    for (int cell : members) {
                        sum += stepped(field.nextStep(grid.x(cell), grid.y(cell), step));
                    }
                    return sum;
                },
                i -> {
                    plain.field(goals[i]);
                    return read(members);
                });
    }

    private double steps(Crowd crowd, int[] members) {
        double sum = 0;
        for (int cell : members) {
            sum += stepped(crowd.nextStep(grid.x(cell), grid.y(cell), step));
        }
        return sum;
    }

    private double read(int[] members) {
        double sum = 0;
        for (int cell : members) {
            sum += plain.fieldCost(cell);
        }
        return sum;
    }

    private double reaches(int x, int y, int goalX, int goalY) {
        return plain.reaches(new int[] {grid.cell(x, y)}, grid.cell(goalX, goalY)) ? 1 : 0;
    }

    private int[] cellsOf(Trips trips, int trip, Route route) {
        nav.route(trips.x(trip), trips.y(trip), trips.goalX(trip), trips.goalY(trip), route);
        return IntStream.range(0, route.cellCount())
                .map(i -> grid.cell(route.cellX(i), route.cellY(i)))
                .toArray();
    }

    private int[][] sets(int size) {
        return Stream.generate(() -> places.some(size)).limit(SETS).toArray(int[][]::new);
    }

    private Cells[] lists(int[][] sets) {
        Cells[] lists = new Cells[sets.length];
        for (int i = 0; i < sets.length; i++) {
            lists[i] = new Cells();
            for (int cell : sets[i]) {
                lists[i].add(grid.x(cell), grid.y(cell));
            }
        }
        return lists;
    }

    private double cost(Status status) {
        return Trips.cost(status, out);
    }

    private double stepped(Status status) {
        return status == Status.FOUND ? step.cost() : Double.POSITIVE_INFINITY;
    }

    private static double found(Status status) {
        return status == Status.FOUND ? 1 : 0;
    }

    private static Duel over(Trips trips, Call ours, Call plain) {
        return new Duel(
                trips.count(),
                i -> ours.ask(trips.x(i), trips.y(i), trips.goalX(i), trips.goalY(i)),
                i -> plain.ask(trips.x(i), trips.y(i), trips.goalX(i), trips.goalY(i)));
    }
}
