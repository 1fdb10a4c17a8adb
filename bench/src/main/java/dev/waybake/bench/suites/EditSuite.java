package dev.waybake.bench.suites;

import dev.waybake.Navigator;
import dev.waybake.Npc;
import dev.waybake.Route;
import dev.waybake.RouteTables;
import dev.waybake.World;
import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Figure;
import dev.waybake.bench.measure.Findings;
import dev.waybake.bench.measure.Stopwatch;
import dev.waybake.bench.measure.Timing;
import dev.waybake.bench.measure.Trial;
import dev.waybake.bench.measure.Trips;
import dev.waybake.bench.peers.GridGraph;
import dev.waybake.bench.peers.NativePeer;
import dev.waybake.bench.report.CaseTable;
import dev.waybake.bench.report.Report;
import dev.waybake.bench.report.Target;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Routes on an edited map, against searches that need no tables, and what the edits themselves cost. */
final class EditSuite implements Suite {
    private static final String JPS2 = "JPS2";
    private static final String ROUTE = "Waybake";
    private static final String REPLAY = "A query and its edits";
    private static final String UNEDITED = "Route, never edited";
    private static final String REVERTED = "Route, edits reverted";
    private static final String ONE_CELL = "Block and revert a cell";
    private static final String TEN_EDITS = "NPC with 10 edits";
    private static final String HUNDRED_EDITS = "NPC with 100 edits";
    private static final int NPCS = 200;

    @Override
    public void measure(Lab lab) throws IOException, InterruptedException {
        List<NativePeer> peers = lab.peers(JPS2);
        for (Walls walls : Walls.values()) {
            for (MapFile map : lab.maps(MapFile.SIX)) {
                File tables = lab.tables(map, Variant.DEFAULT);
                lab.fork(
                        map.as(walls.label()),
                        trial -> measureRoutes(trial, map, new World(RouteTables.load(tables.toPath())), walls, peers));
                lab.fork(
                        map.as(unbaked(walls)), trial -> measureRoutes(trial, map, World.of(map.read()), walls, peers));
            }
        }
        for (MapFile map : lab.maps(List.of("brc202d", "Berlin_0_1024"))) {
            File tables = lab.tables(map, Variant.DEFAULT);
            lab.fork(map.as(""), trial -> measureUpkeep(trial, map, RouteTables.load(tables.toPath())));
        }
        for (File scenario : lab.inputs().replays()) {
            for (Basis basis : Basis.values()) {
                lab.fork(
                        new Case(scenario.getName(), basis.label()),
                        trial -> measureReplay(trial, scenario.toPath(), basis, peers));
            }
        }
    }

    private static void measureReplay(Trial trial, Path scenario, Basis basis, List<NativePeer> peers)
            throws IOException, InterruptedException {
        Replay replay = new Replay(scenario, basis);
        double[] costs = replay.costs();
        int count = Math.min(costs.length, trial.watch().scaled(2.0 * costs.length, 1));
        Timing ours = trial.add(REPLAY, trial.watch().warm(count, replay::play));
        trial.check("the scenario", Arrays.copyOf(costs, count), ours.answers());
        for (NativePeer peer : peers) {
            Timing theirs = peer.in(trial.scratch()).replay(replay.patchFile(), scenario, costs.length);
            trial.check(
                    JPS2,
                    trial.add(JPS2, theirs.at(IntStream.range(0, count).toArray()))
                            .answers(),
                    ours.answers());
        }
    }

    private static void measureRoutes(Trial trial, MapFile map, World world, Walls walls, List<NativePeer> peers)
            throws IOException, InterruptedException {
        GridMap edited = walls.applyTo(world);
        world.prepare();
        Navigator nav = world.navigator();
        Trips trips = map.trips().somePossible(nav, trial.watch().scaled(300, 20));
        Timing ours = trial.add(ROUTE, trial.watch().warm(trips.count(), trips.routes(nav, new Route())));
        Path file = trial.scratch().resolve("edited.map");
        MapWriter.MOVING_AI.write(edited, file);
        for (NativePeer given : peers) {
            NativePeer peer = given.in(trial.scratch());
            peer.index("edited", file, Long.MAX_VALUE);
            peer.race(trial, file, edited, trips, ours.answers());
        }
        Rival.GDX_AI.race(trial, new GridGraph(edited, Profile.DEFAULT), trips, ROUTE, ours);
    }

    private static String unbaked(Walls walls) {
        return walls.label() + ", " + Basis.UNBAKED.label();
    }

    private static void measureUpkeep(Trial trial, MapFile map, RouteTables tables) {
        Stopwatch watch = trial.watch();
        Trips trips = map.trips();
        trial.add(UNEDITED, watch.warm(trips.count(), trips.routes(tables.navigator(), new Route())));
        World world = new World(tables);
        Navigator nav = world.navigator();
        Walls.ADDED.applyTo(world);
        Trips some = trips.at(trips.spread(watch.scaled(200, 10)));
        watch.once(some.count(), some.routes(nav, new Route()));
        world.revertAll();
        trial.add(REVERTED, watch.warm(trips.count(), trips.routes(nav, new Route())));
        Trips cells = new Trips(Picks.anywhere(tables.map(), 1000));
        trial.add(ONE_CELL, watch.warm(cells.count(), i -> {
            world.block(cells.x(i), cells.y(i));
            world.revert(cells.x(i), cells.y(i));
            return 0;
        }));
        trial.add(TEN_EDITS, overlay(world, cells, 10));
        trial.add(HUNDRED_EDITS, overlay(world, cells, 100));
    }

    /** The heap of an NPC that has blocked so many cells, anywhere on the map, for itself. */
    private static Figure overlay(World world, Trips cells, int edits) {
        long bytes = Stopwatch.heapOf(() -> {
            Npc[] npcs = new Npc[NPCS];
            for (int npc = 0; npc < npcs.length; npc++) {
                npcs[npc] = world.npc();
                for (int i = npc; i < npc + edits; i++) {
                    npcs[npc].block(cells.x(i), cells.y(i));
                }
            }
            return npcs;
        });
        return Figure.MISSING.withMemory(bytes / NPCS);
    }

    @Override
    public void report(Lab lab, Findings found, Report report) {
        List<Case> added = MapFile.cases(MapFile.SIX, Walls.ADDED.label());
        ToDoubleFunction<Case> lead = subject -> found.ratio(subject, JPS2, ROUTE);
        report.add(Target.meanAtLeast("Lead on JPS2 with walls added", 2, added, lead));
        report.add(Target.meanAtLeast(
                "Lead on JPS2 with walls removed", 2, MapFile.cases(MapFile.SIX, Walls.REMOVED.label()), lead));
        report.add(Target.meanAtLeast(
                "The same with no bake", 2, MapFile.cases(MapFile.SIX, unbaked(Walls.REMOVED)), lead));
        ToDoubleFunction<Case> replayLead = subject -> found.ratio(subject, JPS2, REPLAY);
        report.add(Target.atLeast("Lead on JPS2 on the dynamic track", 2, found.having(REPLAY), replayLead));
        report.add(Target.atLeast(
                "Lead on gdx-ai with walls added", 20, added, subject -> Rival.GDX_AI.lead(found, subject, ROUTE)));
        report.add(Target.atMost(
                "A route after reverting, over one never edited",
                1.2,
                found.having(REVERTED),
                map -> found.ratio(map, REVERTED, UNEDITED)));
        Case small = new Case("brc202d", "");
        List<Case> large = List.of(new Case("Berlin_0_1024", ""));
        report.add(Target.atMost(
                "An edit's time on a large map over a small one",
                1.5,
                large,
                map -> found.get(map, ONE_CELL).mean()
                        / found.get(small, ONE_CELL).mean()));
        report.add(Target.atMost(
                "An NPC's heap on a large map over a small one",
                1.5,
                large,
                map -> found.get(map, TEN_EDITS).memory()
                        / found.get(small, TEN_EDITS).memory()));
        CaseTable routes = report.table("Waypoints on an edited map:", ROUTE)
                .times(ROUTE)
                .allocated("Allocates", ROUTE)
                .times(JPS2)
                .ratio("Lead on JPS2", lead);
        Rival.GDX_AI.columns(routes, ROUTE);
        report.table("What edits cost:", ONE_CELL)
                .times(UNEDITED, REVERTED, ONE_CELL)
                .allocated("The two edits allocate", ONE_CELL)
                .memory(TEN_EDITS, TEN_EDITS)
                .memory(HUNDRED_EDITS, HUNDRED_EDITS);
        report.table("The competition's dynamic track, from an empty map:", REPLAY)
                .count("Queries", REPLAY)
                .times(REPLAY)
                .allocated("Allocates", REPLAY)
                .times(JPS2)
                .ratio("Lead on JPS2", replayLead);
        report.chart(List.of(ROUTE, JPS2, Rival.GDX_AI.label()));
    }
}
