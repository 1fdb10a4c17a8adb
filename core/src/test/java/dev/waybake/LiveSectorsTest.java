package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.map.GridMap;
import dev.waybake.map.Move;
import dev.waybake.map.Profile;
import dev.waybake.testing.Allocations;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomEdit;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Long routes in a world with no bake are exact after thousands of edits, and their cells depend on the map alone. */
final class LiveSectorsTest {
    private static final int GAMES = Integer.getInteger("waybake.games", 24);
    private static final int TURNS = 10;

    @Test
    void anyProfileStaysExactAndInLockstep() {
        for (int seed = 0; seed < GAMES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = terrain(random, random.nextInt(50, 120), random.nextInt(20, 80));
            map = seed % 3 == 0 ? RandomMaps.withLinks(random, map, random.nextInt(1, 12)) : map;
            play(random, map, RandomMaps.profile(random, map), 1, "seed " + seed);
        }
    }

    @Test
    void landmarksBoundRoutesWhoseWayBackIsDearer() {
        Profile hillside = Profile.DEFAULT.withMoves(
                List.of(new Move(1, 0, 1), new Move(-1, 0, 6), new Move(0, 1, 1), new Move(0, -1, 3)));
        for (int seed = 0; seed < GAMES / 6; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            play(random, terrain(random, 120, 80), hillside, 1, "seed " + seed);
        }
    }

    @Test
    void costsTooGreatForASectorsTablesNeverWrap() {
        for (int seed = 0; seed < GAMES / 4; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = terrain(random, 90, 40);
            Profile profile = RandomMaps.profile(random, map).withTerrain("ground", seed % 2 == 0 ? 1 : 150);
            play(random, map, profile, RandomMaps.pick(random, List.of(30, 1000, 60_000)), "seed " + seed);
        }
    }

    @Test
    void sectorsThatDoNotFitTheHeapGiveTheSameCells() {
        for (int seed = 0; seed < GAMES / 4; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.withLinks(random, terrain(random, 100, 60), seed % 2 * 4);
            Profile profile = RandomMaps.profile(random, map);
            Reference reference = new Reference(map, profile);
            Navigator roomy = World.of(map, profile).navigator();
            Navigator cramped = new World(roomy.world().setting, null, 400_000).navigator();
            for (int trip = 0; trip < 60; trip++) {
                RandomEdit edit = RandomEdit.of(random, map, List.of(RandomEdit.Kind.values()));
                edit.applyTo(reference);
                edit.applyTo(roomy.world());
                edit.applyTo(cramped.world());
                Spot from = RandomMaps.end(random, reference);
                Spot to = RandomMaps.end(random, reference);
                RouteChecks.assertExact(reference, cramped, from, to, "seed " + seed);
                assertEquals(cells(roomy, from, to), cells(cramped, from, to), "seed " + seed);
            }
        }
    }

    @Test
    void editsAndTheirRepairLeaveNoGarbageInQueries() {
        World world = World.of(terrain(new SplittableRandom(1), 100, 100));
        world.cost(0, 0, 100, 1, 9);
        world.cost(99, 0, 1, 100, 9);
        world.prepare();
        Navigator nav = world.navigator();
        Npc digger = world.npc();
        digger.open(40, 40, 9, 9);
        Route route = new Route();
        long bytes = 0;
        for (int turn = 0; turn < 600; turn++) {
            world.cost(turn % 20 * 5, turn % 20 * 5, 1 + turn % 3);
            long before = Allocations.soFar();
            nav.actFor(turn % 4 == 0 ? digger : null);
            assertEquals(Status.FOUND, nav.route(0, 0, 99, 99, route));
            bytes = turn < 500 ? 0 : bytes + Allocations.soFar() - before;
        }
        assertEquals(0, bytes);
    }

    private static GridMap terrain(SplittableRandom random, int width, int height) {
        return RandomMaps.withTerrain(random, RandomMaps.walls(random, width, height));
    }

    /** One world is prepared and asked as edits come. Another gets them in any order, and builds nothing beforehand. */
    private static void play(SplittableRandom random, GridMap map, Profile profile, int dearer, String name) {
        World world = World.of(map, profile);
        world.prepare();
        Navigator nav = world.navigator();
        RouteSearch search = new RouteSearch(nav);
        Reference reference = new Reference(map, profile);
        List<RandomEdit.Kind> mix = new ArrayList<>(RandomEdit.mix(random));
        for (int i = 0; i < 4; i++) {
            mix.addAll(
                    List.of(RandomEdit.Kind.BLOCK, RandomEdit.Kind.OPEN, RandomEdit.Kind.COST, RandomEdit.Kind.COST));
        }
        List<RandomEdit> steps = new ArrayList<>();
        for (int turn = 0; turn < TURNS; turn++) {
            String what = name + ", turn " + turn;
            for (int left = random.nextInt(random.nextBoolean() ? 4 : 60); left >= 0; left--) {
                RandomEdit drawn = RandomEdit.of(random, map, mix);
                RandomEdit edit = new RandomEdit(
                        drawn.kind(),
                        drawn.first(),
                        drawn.second(),
                        drawn.cost() * (drawn.kind() != RandomEdit.Kind.OPEN && random.nextBoolean() ? dearer : 1));
                edit.applyTo(world);
                edit.applyTo(reference);
                if (edit.kind() == RandomEdit.Kind.LINK || edit.kind() == RandomEdit.Kind.UNLINK) {
                    steps.add(edit);
                }
            }
            if (random.nextInt(3) == 0) {
                world.prepare();
            }
            Npc npc = world.npc();
            Reference known = reference.copy();
            List<RandomEdit> secrets = IntStream.range(0, turn % 3 * 2)
                    .mapToObj(i -> RandomEdit.of(random, map, mix))
                    .toList();
            secrets.forEach(edit -> edit.applyTo(npc));
            secrets.forEach(edit -> edit.applyTo(known));
            nav.actFor(npc);
            Navigator fresh = replay(random, map, known, steps, secrets).navigator();
            Spot goal = RandomMaps.end(random, known);
            Field field = known.to(goal.x(), goal.y());
            for (int trip = 0; trip < 5; trip++) {
                Spot from = RandomMaps.end(random, known);
                RouteChecks.assertExact(known, nav, from, goal, field.at(from), what);
                assertEquals(
                        known.status(from.x(), from.y(), goal.x(), goal.y(), field.at(from)),
                        nav.reachability(from.x(), from.y(), goal.x(), goal.y()),
                        what);
                List<Spot> cells = cells(nav, from, goal);
                assertEquals(cells, cells(fresh, from, goal), what + ": another order");
                assertEquals(cells, resumed(random, search, world, from, goal), what + ": resumed");
            }
            checkBlockers(random, known, nav, goal, what);
        }
    }

    private static World replay(
            SplittableRandom random, GridMap map, Reference result, List<RandomEdit> steps, List<RandomEdit> secrets) {
        World world = World.of(map, result.profile());
        steps.forEach(edit -> edit.applyTo(world));
        secrets.forEach(edit -> edit.applyTo(world));
        List<Integer> rows =
                new ArrayList<>(IntStream.range(0, map.height()).boxed().toList());
        Collections.shuffle(rows, new Random(random.nextLong()));
        for (int y : rows) {
            world.paste(
                    0,
                    y,
                    map.width(),
                    1,
                    IntStream.range(0, map.width())
                            .mapToDouble(x -> result.cellCost(x, y))
                            .toArray());
        }
        return world;
    }

    /** Another navigator borrows the sectors between instalments. */
    private static List<Spot> resumed(SplittableRandom random, RouteSearch search, World world, Spot from, Spot to) {
        Route route = new Route();
        Navigator other = world.navigator();
        search.begin(from.x(), from.y(), to.x(), to.y());
        while (search.resume(random.nextInt(1, 500), route) == Status.SEARCHING) {
            if (random.nextInt(8) == 0) {
                other.distance(to.x(), to.y(), from.x(), from.y());
            }
        }
        return RouteChecks.cells(route);
    }

    private static void checkBlockers(SplittableRandom random, Reference map, Navigator nav, Spot goal, String what) {
        Blockers blockers = new Blockers();
        List<Spot> units = IntStream.range(0, 40)
                .mapToObj(i -> RandomMaps.end(random, map))
                .toList();
        units.forEach(unit -> blockers.add(unit.x(), unit.y()));
        int size = map.profile().size();
        for (Spot from : units.subList(0, 2)) {
            Reference walled = map.copy();
            units.stream()
                    .filter(unit -> map.info().contains(unit.x(), unit.y()))
                    .filter(unit -> Math.min(unit.x() - from.x(), unit.y() - from.y()) < 0
                            || Math.max(unit.x() - from.x(), unit.y() - from.y()) >= size)
                    .forEach(unit -> walled.occupy(unit.x(), unit.y()));
            double distance = walled.distance(from.x(), from.y(), goal.x(), goal.y());
            Status status = walled.status(from.x(), from.y(), goal.x(), goal.y(), distance);
            Route route = new Route();
            assertEquals(status, nav.reachability(from.x(), from.y(), goal.x(), goal.y(), blockers), what);
            assertEquals(status, nav.route(from.x(), from.y(), goal.x(), goal.y(), blockers, route), what);
            if (status == Status.FOUND) {
                assertEquals(goal, RouteChecks.assertWalks(walled, route, from, what + ": blockers"));
            }
            RouteChecks.assertCost(distance, route.cost(), what + ": blockers");
        }
    }

    static List<Spot> cells(Navigator nav, Spot from, Spot to) {
        Route route = new Route();
        nav.route(from.x(), from.y(), to.x(), to.y(), route);
        return RouteChecks.cells(route);
    }
}
