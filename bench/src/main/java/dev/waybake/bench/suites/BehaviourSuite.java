package dev.waybake.bench.suites;

import dev.waybake.Crowd;
import dev.waybake.Navigator;
import dev.waybake.NextStep;
import dev.waybake.Route;
import dev.waybake.RouteTables;
import dev.waybake.World;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Timing;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.measure.Trips;
import dev.waybake.bench.peers.GridGraph;
import dev.waybake.bench.plain.PlainBehaviours;
import dev.waybake.bench.plain.PlainGrid;
import dev.waybake.bench.plain.PlainQueries;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Target;
import dev.waybake.jobs.verify.Trip;
import dev.waybake.map.Profile;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Crowds and behaviours, against the plain searches that a game would otherwise run. */
final class BehaviourSuite implements Suite {
    private static final List<String> CROWD_MAPS = List.of("brc202d", "Berlin_0_1024");
    private static final int NPCS = 10_000;
    private static final int FRAMES = 5;
    private static final double FRAME_SECONDS = 0.016;
    private static final String CROWD = "Crowd";
    private static final String SEPARATE = "Separate routes";
    private static final String FLOW_FIELD = "Flow field";
    private static final String FLANK = "Flank";
    private static final String WEAVE = "Weave";
    private static final String FLEE = "Flee";
    private static final String DIJKSTRAS = "Plain Dijkstras";
    private static final String FLEE_FAR = "Flee, far threat";
    private static final String DIJKSTRAS_FAR = "Plain Dijkstras, far threat";

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        for (MapFile map : lab.maps(MapFile.SIX)) {
            File tables = lab.tables(map, Variant.DEFAULT);
            lab.fork(map.as(""), trial -> measureLoners(trial, map, RouteTables.load(tables.toPath())));
        }
        for (MapFile map : lab.maps(CROWD_MAPS)) {
            File tables = lab.tables(map, Variant.DEFAULT);
            lab.fork(map.as(""), trial -> measureCrowd(trial, map, RouteTables.load(tables.toPath())));
        }
        Catalogue.BEHAVIOURS.measure(lab);
    }

    private static void measureLoners(Trial trial, MapFile map, RouteTables tables) {
        Stopwatch watch = trial.watch();
        Calls calls = new Calls(new World(tables), map.trips(), watch.scaled(400, 20));
        int count = calls.far().count();
        Timing flank = trial.add(FLANK, watch.warm(count, calls::flank));
        Timing weave = trial.add(WEAVE, watch.warm(count, calls::weave));
        Timing flee = trial.add(FLEE, watch.warm(calls.near().count(), i -> calls.flee(calls.near(), i)));
        GridGraph graph = GridGraph.of(tables);
        int[] sample = Rival.PLAIN.race(trial, graph, calls.far(), "Route", watch.once(count, calls.routes()));
        trial.add(Rival.PLAIN.sampled(FLANK), flank.at(sample));
        trial.add(Rival.PLAIN.sampled(WEAVE), weave.at(sample));
        PlainBehaviours search = new PlainBehaviours(new PlainQueries(graph.grid()));
        Timing plain = watch.warm(calls.near().count(), flights(search, calls.near()));
        trial.check(DIJKSTRAS, trial.add(DIJKSTRAS, plain).answers(), flee.answers());
        Timing far = trial.add(
                FLEE_FAR, watch.warm(count, i -> calls.flee(calls.far(), i)).at(sample));
        Timing plainFar = watch.once(sample.length, flights(search, calls.far().at(sample)));
        trial.check(DIJKSTRAS_FAR, trial.add(DIJKSTRAS_FAR, plainFar).answers(), far.answers());
    }

    private static IntToDoubleFunction flights(PlainBehaviours npc, Trips trips) {
        return i -> npc.flee(trips.x(i), trips.y(i), Calls.FLEE_BUDGET, trips.goalX(i), trips.goalY(i));
    }

    /** A query is a frame, in which the player has taken a step along the scenario's longest route. */
    private static void measureCrowd(Trial trial, MapFile map, RouteTables tables) {
        Navigator nav = tables.navigator();
        Trips scenario = map.trips();
        Route walk = new Route();
        int last = scenario.count() - 1;
        nav.route(scenario.x(last), scenario.y(last), scenario.goalX(last), scenario.goalY(last), walk);
        int first = walk.cellCount() / 2;
        int frames = Math.min(FRAMES, walk.cellCount() - first);
        Trips npcs = new Trips(Picks.anywhere(tables.map(), 2 * NPCS).stream()
                        .map(pair -> new Trip(pair.x(), pair.y(), walk.cellX(0), walk.cellY(0)))
                        .toList())
                .somePossible(nav, NPCS);
        Crowd crowd = new Crowd(nav);
        NextStep step = new NextStep();
        Route route = new Route();
        Timing shared = trial.watch().warm(frames, frame -> {
            crowd.target(walk.cellX(first + frame), walk.cellY(first + frame), 0);
            double total = 0;
            for (int npc = 0; npc < npcs.count(); npc++) {
                crowd.nextStep(npcs.x(npc), npcs.y(npc), step);
                total += step.cost();
            }
            return total;
        });
        Timing separate = trial.watch().warm(frames, frame -> {
            double total = 0;
            for (int npc = 0; npc < npcs.count(); npc++) {
                nav.route(npcs.x(npc), npcs.y(npc), walk.cellX(first + frame), walk.cellY(first + frame), route);
                total += route.cost();
            }
            return total;
        });
        PlainGrid grid = new PlainGrid(tables.map(), Profile.DEFAULT);
        PlainQueries search = new PlainQueries(grid);
        Timing field = trial.watch().slow(frames, frame -> {
            search.field(grid.cell(walk.cellX(first + frame), walk.cellY(first + frame)));
            return IntStream.range(0, npcs.count())
                    .mapToDouble(npc -> search.fieldCost(grid.cell(npcs.x(npc), npcs.y(npc))))
                    .sum();
        });
        trial.add(CROWD, shared);
        trial.check(SEPARATE, trial.add(SEPARATE, separate).answers(), shared.answers());
        trial.check(FLOW_FIELD, trial.add(FLOW_FIELD, field).answers(), shared.answers());
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        List<Case> crowds = MapFile.cases(CROWD_MAPS, "");
        List<Case> six = MapFile.cases(MapFile.SIX, "");
        report.add(Target.atLeast(
                "A crowd's lead on separate routes", 2, crowds, map -> found.ratio(map, SEPARATE, CROWD)));
        report.add(Target.atLeast(
                "A crowd's lead on a flow field", 1, crowds, map -> found.ratio(map, FLOW_FIELD, CROWD)));
        for (String name : List.of(FLANK, WEAVE)) {
            report.add(
                    Target.atLeast(name + "'s lead on plain A*", 20, six, map -> Rival.PLAIN.lead(found, map, name)));
        }
        report.add(Target.atLeast("Flee's lead on plain Dijkstras", 5, six, map -> found.ratio(map, DIJKSTRAS, FLEE)));
        report.add(
                Target.atLeast("The same with a far threat", 5, six, map -> found.ratio(map, DIJKSTRAS_FAR, FLEE_FAR)));
        report.table("A frame in which 10,000 NPCs each get their next step toward a moving player:", CROWD)
                .times(CROWD, SEPARATE, FLOW_FIELD)
                .ratio("Share of a 16 ms frame", map -> found.get(map, CROWD).seconds() / FRAME_SECONDS)
                .allocated("Allocates", CROWD);
        report.table("Flank at radius 12, and weave:", FLANK)
                .times(FLANK, WEAVE, Rival.PLAIN.label())
                .count("A* rows", Rival.PLAIN.label())
                .ratio("Flank's lead", map -> Rival.PLAIN.lead(found, map, FLANK))
                .ratio("Weave's lead", map -> Rival.PLAIN.lead(found, map, WEAVE))
                .allocated("Allocates", FLANK, WEAVE);
        report.table("Flee with a budget of 20:", FLEE)
                .times(FLEE, DIJKSTRAS)
                .ratio("Lead", map -> found.ratio(map, DIJKSTRAS, FLEE))
                .times(FLEE_FAR, DIJKSTRAS_FAR)
                .ratio("Lead, far threat", map -> found.ratio(map, DIJKSTRAS_FAR, FLEE_FAR))
                .allocated("Allocates", FLEE, FLEE_FAR);
        Catalogue.BEHAVIOURS.report(lab, found, report);
        report.chart(List.of(FLANK, WEAVE, Rival.PLAIN.label(), FLEE, DIJKSTRAS));
    }
}
