package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomEdit;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Flow fields and crowds with many goals are exact at every cell, through edits, whoever asked before. */
final class FlowFieldTest {
    private static final int GAMES = Integer.getInteger("waybake.games", 30);

    private final NextStep step = new NextStep();
    private final Route route = new Route();

    @Test
    void aKeptFieldFollowsEveryEdit() {
        for (int seed = 0; seed < GAMES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.map(random, 70);
            Profile profile = RandomMaps.profile(random, map);
            Reference reference = new Reference(map, profile);
            World world = seed % 5 == 0 ? new World(RouteTables.bake(map, profile)) : World.of(map, profile);
            List<Spot> goals = spots(random, map, random.nextInt(1, 9));
            FlowField flow = new FlowField(world.navigator()).goals(cells(goals));
            List<RandomEdit.Kind> mix = RandomEdit.mix(random);
            for (int turn = 0; turn < 25; turn++) {
                String what = "seed " + seed + ", turn " + turn;
                Field field = reference.toAny(goals);
                for (int read = turn % 3 == 0 ? 300 : 3; read > 0; read--) {
                    Spot at = RandomMaps.end(random, reference);
                    RouteChecks.assertCost(field.at(at), flow.cost(at.x(), at.y()), what + ", at " + at);
                }
                Spot from = RandomMaps.end(random, reference);
                if (flow.route(from.x(), from.y(), route) == Status.FOUND) {
                    assertTrue(goals.contains(RouteChecks.assertWalks(reference, route, from, what)), what);
                    assertEquals(stops(route), follow(flow, from), what);
                }
                RouteChecks.assertCost(field.at(from), route.cost(), what);
                for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
                    RandomEdit edit = RandomEdit.of(random, map, mix);
                    edit.applyTo(world);
                    edit.applyTo(reference);
                }
            }
        }
    }

    @Test
    void aCrowdOfManyTargetsStepsAlikeWhoeverAskedBefore() {
        for (int seed = 0; seed < GAMES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.map(random, 70);
            Profile profile = RandomMaps.profile(random, map);
            Reference reference = new Reference(map, profile);
            World world = seed % 3 == 0 ? new World(RouteTables.bake(map, profile)) : World.of(map, profile);
            List<Spot> targets = spots(random, map, random.nextInt(1, 14));
            int range = random.nextInt(3);
            Crowd crowd = new Crowd(world.navigator()).targets(cells(targets), range);
            for (int turn = 0; turn < 3; turn++) {
                Field field = reference.toAny(reference.standable().stream()
                        .filter(at -> targets.stream().anyMatch(target -> isWithin(at, profile.size(), target, range)))
                        .toList());
                for (int member = 0; member < 25; member++) {
                    Spot from = RandomMaps.end(random, reference);
                    String what = "seed " + seed + ", from " + from;
                    Status status = crowd.nextStep(from.x(), from.y(), step);
                    RouteChecks.assertCost(field.at(from), step.cost(), what);
                    Spot shared = new Spot(step.x(), step.y());
                    assertEquals(
                            status,
                            new Crowd(world.navigator())
                                    .targets(cells(targets), range)
                                    .nextStep(from.x(), from.y(), step),
                            what);
                    assertEquals(shared, new Spot(step.x(), step.y()), what);
                }
                RandomEdit edit = RandomEdit.of(random, map, List.of(RandomEdit.Kind.values()));
                edit.applyTo(world);
                edit.applyTo(reference);
            }
        }
    }

    @Test
    void aCrowdGoesRoundBlockersThatHoldItsMembersAndItsTarget() {
        for (int seed = 0; seed < GAMES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.map(random, 50);
            Profile profile = RandomMaps.profile(random, map);
            Reference empty = new Reference(map, profile);
            World world = seed % 3 == 0 ? new World(RouteTables.bake(map, profile)) : World.of(map, profile);
            List<Spot> units = spots(random, map, 16);
            Spot target = units.get(0);
            Blockers blockers = new Blockers();
            units.forEach(unit -> blockers.add(unit.x(), unit.y()));
            int range = random.nextInt(1, 4);
            Crowd crowd = new Crowd(world.navigator()).target(target.x(), target.y(), range);
            for (Spot from : units) {
                String what = "seed " + seed + ", from " + from;
                Reference crowded = empty.copy();
                units.stream()
                        .filter(unit -> !isWithin(from, profile.size(), unit, 0))
                        .forEach(unit -> crowded.occupy(unit.x(), unit.y()));
                Predicate<Spot> inRange = at -> isWithin(at, profile.size(), target, range);
                double distance = crowded.distanceToAny(from.x(), from.y(), inRange);
                RouteChecks.assertCost(distance, crowd.distance(from.x(), from.y(), blockers), what);
                crowd.nextStep(from.x(), from.y(), blockers, step);
                RouteChecks.assertCost(distance, step.cost(), what);
                if (crowd.route(from.x(), from.y(), blockers, route) == Status.FOUND) {
                    assertTrue(inRange.test(RouteChecks.assertWalks(crowded, route, from, what)), what);
                }
                RouteChecks.assertCost(distance, route.cost(), what);
                if (random.nextInt(4) == 0) {
                    RouteChecks.assertCost(
                            empty.distanceToAny(from.x(), from.y(), inRange), crowd.distance(from.x(), from.y()), what);
                }
            }
        }
    }

    @Test
    void aKnightsFieldFollowsGroundCheaperThanAnyBefore() {
        GridMap map = GridMap.drawn((".".repeat(24) + " ").repeat(24).strip());
        Profile knight = Profile.DEFAULT.withMoves(Moves.KNIGHT);
        Reference reference = new Reference(map, knight);
        World world = World.of(map, knight);
        List<Spot> goal = List.of(new Spot(3, 3));
        FlowField flow = new FlowField(world.navigator()).goals(cells(goal));
        reference.standable().forEach(at -> flow.cost(at.x(), at.y()));

        RandomEdit road = new RandomEdit(RandomEdit.Kind.COST, new Spot(10, 9), new Spot(11, 9), 0.35);
        road.applyTo(world);
        road.applyTo(reference);
        Field field = reference.toAny(goal);
        for (Spot at : reference.standable()) {
            RouteChecks.assertCost(field.at(at), flow.cost(at.x(), at.y()), "at " + at);
        }
    }

    @Test
    void saysWhyThereIsNoStep() {
        World world = World.of(GridMap.drawn("..#.# ..#.."));
        FlowField flow = new FlowField(world.navigator());
        assertThrows(IllegalStateException.class, () -> flow.cost(0, 0));
        assertEquals(Status.UNREACHABLE, flow.goals(new Cells()).nextStep(0, 0, step));
        assertEquals(Status.OUTSIDE, flow.goals(new Cells().add(9, 9)).nextStep(0, 0, step));
        assertEquals(Status.GOAL_BLOCKED, flow.goals(new Cells().add(4, 0)).nextStep(3, 1, step));
        world.open(4, 0);
        assertEquals(Status.FOUND, flow.nextStep(3, 1, step));
        assertEquals(new Spot(4, 0), new Spot(step.x(), step.y()));
        assertEquals(Status.UNREACHABLE, flow.nextStep(0, 0, step));
        assertEquals(Status.START_BLOCKED, flow.nextStep(2, 0, step));
    }

    private static List<Spot> spots(SplittableRandom random, GridMap map, int count) {
        return Stream.generate(() -> RandomMaps.spot(random, map)).limit(count).toList();
    }

    private static boolean isWithin(Spot anchor, int size, Spot target, int range) {
        return IntStream.range(0, size * size)
                .anyMatch(i ->
                        Math.hypot(anchor.x() + i % size - target.x(), anchor.y() + i / size - target.y()) <= range);
    }

    private List<Spot> follow(FlowField flow, Spot from) {
        List<Spot> stops = new ArrayList<>();
        for (Spot at = from; !stops.contains(at); at = new Spot(step.x(), step.y())) {
            stops.add(at);
            assertEquals(Status.FOUND, flow.nextStep(at.x(), at.y(), step));
        }
        return stops;
    }

    /** A route's cells, but for those inside leaps. */
    private static List<Spot> stops(Route route) {
        if (IntStream.range(0, route.waypointCount()).noneMatch(i -> route.leg(i) == Leg.LEAP)) {
            return RouteChecks.cells(route);
        }
        return IntStream.range(0, route.waypointCount())
                .filter(i -> route.leg(i) != Leg.MID_LEAP)
                .mapToObj(i -> new Spot(route.waypointX(i), route.waypointY(i)))
                .toList();
    }

    private static Cells cells(List<Spot> spots) {
        Cells cells = new Cells();
        spots.forEach(spot -> cells.add(spot.x(), spot.y()));
        return cells;
    }

    @Test
    void aMapOfFourMillionCellsIsFloodedWithNoSearch() {
        int side = 2048;
        Navigator nav = World.of(GridMap.builder(side, side)
                        .fill(0, 0, side, side, Terrain.GROUND)
                        .build())
                .navigator();
        FlowField field = new FlowField(nav);
        field.goals(new Cells().add(0, 0));

        assertEquals(side - 1, field.cost(side - 1, 0), 1e-9);
        assertEquals((side - 1) * Math.sqrt(2), field.cost(side - 1, side - 1), 0.01);
        assertEquals(0, nav.live().work());
    }
}
