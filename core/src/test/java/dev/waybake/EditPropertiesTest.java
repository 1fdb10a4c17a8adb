package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomEdit;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Seeded games that mix every kind of edit and query agree with the reference, for every kind of profile. */
final class EditPropertiesTest {
    private static final int GAMES = Integer.getInteger("waybake.games", 120);

    @Test
    void anyProfileOnAnyMap() {
        IntStream.range(0, GAMES).forEach(seed -> {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.map(random, 44);
            new Game(random, map, RandomMaps.profile(random, map), "seed " + seed).play();
        });
    }

    @Test
    void anyRulesOnAnyGridWithTablesOrWithout() {
        IntStream.range(0, 2 * GAMES).forEach(seed -> {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.mapWithRules(random, seed % 8 < 2 ? 90 : 44);
            BakeOptions options = RandomMaps.options(random, RandomMaps.profileWithRules(random, map));
            World world = seed % 2 == 0 ? World.of(map, options) : new World(RouteTables.bake(map, options));
            if (seed % 4 == 0) {
                world.prepare();
            }
            new Game(random, world, RandomEdit.mixWithRules(random), "seed " + seed).play();
        });
    }

    @Test
    void jumpingProfilesOnMapsOfSeveralTiles() {
        IntStream.range(0, GAMES / 6).forEach(seed -> {
            SplittableRandom random = new SplittableRandom(seed);
            int length = seed % 5 == 0 ? 700 : random.nextInt(60, 140);
            int breadth = 7000 / length;
            GridMap map = random.nextBoolean()
                    ? RandomMaps.walls(random, length, breadth)
                    : RandomMaps.walls(random, breadth, length);
            new Game(random, map, Profile.DEFAULT.withSize(seed % 4 == 0 ? 2 : 1), "seed " + seed).play();
        });
    }

    @Test
    void jumpsWithAnyDiagonalPastAFewFences() {
        IntStream.range(0, GAMES / 3).forEach(seed -> {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.withLinks(random, RandomMaps.walls(random, 80, 50), seed % 3);
            Profile profile = Profile.DEFAULT.withDiagonal(RandomMaps.pick(random, List.of(1.0, 1.0, 1.5, 2.0)));
            World world = seed % 2 == 0 ? World.of(map, profile) : new World(RouteTables.bake(map, profile));
            List<RandomEdit.Kind> mix = List.of(RandomEdit.Kind.BLOCK, RandomEdit.Kind.OPEN, RandomEdit.Kind.FENCE);
            new Game(random, world, mix.subList(0, random.nextInt(1, 4)), "seed " + seed).play();
        });
    }

    /** Only trips that are long for their number of shortcuts are guided by the baked distances. */
    @Test
    void anyProfileOnLongTripsPastShortcuts() {
        IntStream.range(0, GAMES / 3).forEach(seed -> {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap.Builder strip = GridMap.builder(400, 5).fill(0, 0, 400, 5, Terrain.GROUND);
            for (int i = 0; i < 40; i++) {
                strip.fill(10 * i, random.nextInt(2) * 3, random.nextInt(1, 8), 2, Terrain.WALL);
            }
            GridMap map = RandomMaps.withLinks(random, strip.build(), random.nextInt(3));
            map = random.nextBoolean() ? RandomMaps.withTerrain(random, map) : map;
            new Game(random, map, RandomMaps.profile(random, map), "seed " + seed).play();
        });
    }

    @Test
    void moreListsOfPricesThanANavigatorKeepsMapsFor() {
        IntStream.range(0, GAMES / 12).forEach(seed -> {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.withTerrain(random, RandomMaps.walls(random, 30, 20));
            Game game = new Game(random, map, RandomMaps.profile(random, map), "seed " + seed);
            game.play();
            for (int i = 0; i < 16; i++) {
                Actor npc = game.actors.get(1 + i % 2);
                game.reprice(npc);
                game.ask(npc, "seed " + seed + ", prices " + i);
            }
        });
    }

    /** A world and two NPCs, asked through one navigator. */
    private static final class Game {
        private final SplittableRandom random;
        private final GridMap map;
        private final String name;
        private final List<RandomEdit.Kind> mix;
        private final World world;
        private final Navigator nav;
        private final RouteSearch search;
        private final List<Actor> actors = new ArrayList<>();
        private Rebake rebake;

        Game(SplittableRandom random, GridMap map, Profile profile, String name) {
            this(random, RandomEdit.mix(random), map, profile, name);
        }

        private Game(SplittableRandom random, List<RandomEdit.Kind> mix, GridMap map, Profile profile, String name) {
            this(random, new World(RouteTables.bake(map, RandomMaps.options(random, profile))), mix, name);
        }

        Game(SplittableRandom random, World world, List<RandomEdit.Kind> mix, String name) {
            this.random = random;
            this.world = world;
            this.name = name;
            this.mix = mix;
            map = world.map();
            nav = world.navigator();
            search = new RouteSearch(nav);
            for (Edits edits : List.of(world, world.npc(), world.npc())) {
                actors.add(new Actor(edits, world.options().profiles().get(0)));
            }
        }

        void play() {
            for (int turn = 0; turn < 12; turn++) {
                change(actors.get(random.nextBoolean() ? 0 : random.nextInt(3)));
                ask(RandomMaps.pick(random, actors), name + ", turn " + turn);
            }
        }

        private void change(Actor actor) {
            int choice = random.nextInt(24);
            if (choice < 3 && actor.edits.undo()) {
                actor.made.remove(actor.made.size() - 1);
            } else if (choice == 3 && actor.edits instanceof Npc) {
                reprice(actor);
            } else if (choice >= 19 && mix.contains(RandomEdit.Kind.FENCE) && actor.edits instanceof Npc npc) {
                String tag = RandomMaps.pick(random, RandomMaps.TAGS);
                actor.allowed.put(tag, choice % 2 == 0);
                if (choice % 2 == 0) {
                    npc.allow(tag);
                } else {
                    npc.deny(tag);
                }
            } else if (choice == 4) {
                byte[] saved = actor.edits.save();
                actor.edits.revertAll();
                actor.edits.restore(saved);
            } else if (choice == 5 && rebake == null) {
                rebake = world.rebake(Runnable::run);
            } else if (choice < 14 && rebake != null) {
                rebake.swap();
                rebake = null;
            } else {
                List<RandomEdit> batch = IntStream.range(0, random.nextInt(1, random.nextBoolean() ? 3 : 12))
                        .mapToObj(i -> RandomEdit.of(random, map, mix))
                        .toList();
                actor.edits.batch(() -> batch.forEach(edit -> edit.applyTo(actor.edits)));
                actor.made.add(batch);
            }
        }

        private void reprice(Actor npc) {
            Terrain kind = RandomMaps.pick(random, map.info().terrain());
            double cost = random.nextInt(5) == 0 ? Reference.NONE : random.nextInt(40, 400) / 100.0;
            ((Npc) npc.edits).reprice(kind.name(), cost);
            npc.profile = npc.profile.withTerrain(kind.name(), cost);
        }

        private void ask(Actor actor, String what) {
            nav.actFor(actor.edits instanceof Npc npc ? npc : null);
            Reference reference = new Reference(map, actor.profile);
            actors.get(0).replayOn(reference);
            if (actor != actors.get(0)) {
                actor.replayOn(reference);
            }
            checkOldRoute(actor.route, reference, what);
            Spot goal = RandomMaps.end(random, reference);
            Field field = reference.to(goal.x(), goal.y());
            Spot from = goal;
            for (int i = 0; i < 8; i++) {
                from = RandomMaps.end(random, reference);
                RouteChecks.assertExact(reference, nav, from, goal, field.at(from.x(), from.y()), what);
            }
            checkOtherForms(from, goal, actor.route, what);
            if (random.nextBoolean()) {
                checkManyGoals(reference, what);
            } else {
                checkBlockers(reference, from, goal, what);
            }
        }

        private void checkOldRoute(Route route, Reference reference, String what) {
            if (route.waypointCount() > 0) {
                assertEquals(canWalk(route, reference), nav.isWalkable(route), what + ": walkable");
            }
        }

        private static boolean canWalk(Route route, Reference reference) {
            boolean legal = RouteChecks.cells(route).stream().allMatch(at -> reference.canStand(at.x(), at.y()));
            Spot at = new Spot(route.waypointX(0), route.waypointY(0));
            for (int i = 1; i < route.waypointCount(); i++) {
                Spot end = new Spot(route.waypointX(i), route.waypointY(i));
                Leg leg = route.leg(i);
                Spot small = new Spot(route.waypointX(i - 1), route.waypointY(i - 1));
                while ((leg == Leg.MID_LEAP || leg == Leg.LEAP) && !small.equals(end)) {
                    Spot next = small.plus(Integer.signum(end.x() - small.x()), Integer.signum(end.y() - small.y()));
                    legal &= !reference.isStopped(small.x(), small.y(), next.x(), next.y());
                    small = next;
                }
                while (leg != Leg.MID_LEAP && !at.equals(end)) {
                    Spot next = leg == Leg.WALK
                            ? at.plus(Integer.signum(end.x() - at.x()), Integer.signum(end.y() - at.y()))
                            : end;
                    legal &= Reference.NONE
                            > (leg == Leg.LINK
                                    ? reference.linkCost(at.x(), at.y(), next.x(), next.y())
                                    : reference.moveCost(at.x(), at.y(), next.x(), next.y()));
                    at = next;
                }
            }
            return legal;
        }

        private void checkOtherForms(Spot from, Spot goal, Route route, String what) {
            Status status = nav.route(from.x(), from.y(), goal.x(), goal.y(), route);
            assertEquals(status == Status.FOUND, nav.isWalkable(route), what);
            assertEquals(status, nav.reachability(from.x(), from.y(), goal.x(), goal.y()), what);

            NextStep step = new NextStep();
            assertEquals(status, nav.nextStep(from.x(), from.y(), goal.x(), goal.y(), step), what);
            List<Spot> cells = RouteChecks.cells(route);
            Spot next = cells.size() < 2 ? from : cells.get(step.leg() == Leg.LEAP ? 3 : 1);
            assertEquals(next, new Spot(step.x(), step.y()), what + ": next step");

            Route resumed = new Route();
            search.begin(from.x(), from.y(), goal.x(), goal.y());
            Status progress;
            do {
                progress = search.resume(random.nextInt(1, 30), resumed);
            } while (progress == Status.SEARCHING);
            assertEquals(status, progress, what);
            assertEquals(cells, RouteChecks.cells(resumed), what + ": resumed");
        }

        private void checkBlockers(Reference reference, Spot from, Spot goal, String what) {
            Blockers blockers = new Blockers().add(from.x(), from.y());
            int size = reference.profile().size();
            for (int i = 0; i < 15; i++) {
                Spot unit = RandomMaps.spot(random, map);
                blockers.add(unit.x(), unit.y());
                if (Integer.compareUnsigned(unit.x() - from.x(), size) >= 0
                        || Integer.compareUnsigned(unit.y() - from.y(), size) >= 0) {
                    reference.occupy(unit.x(), unit.y());
                }
            }
            Route route = new Route();
            Status status = nav.route(from.x(), from.y(), goal.x(), goal.y(), blockers, route);
            double distance = reference.distance(from.x(), from.y(), goal.x(), goal.y());
            assertEquals(reference.status(from.x(), from.y(), goal.x(), goal.y(), distance), status, what);
            RouteChecks.assertCost(distance, route.cost(), what + ": blockers");
            if (status == Status.FOUND) {
                assertEquals(goal, RouteChecks.assertWalks(reference, route, from, what + ": blockers"));
            }
        }

        private void checkManyGoals(Reference reference, String what) {
            List<Spot> ground = reference.standable();
            if (ground.isEmpty()) {
                return;
            }
            List<Spot> goals = IntStream.range(0, random.nextInt(1, 6))
                    .mapToObj(i -> RandomMaps.pick(random, ground))
                    .toList();
            Field field = reference.toAny(goals);

            Cells cells = new Cells();
            goals.forEach(goal -> cells.add(goal.x(), goal.y()));
            Route route = new Route();
            for (int i = 0; i < 4; i++) {
                Spot from = RandomMaps.pick(random, ground);
                if (new Queries(nav).routeToNearest(from.x(), from.y(), cells, route) == Status.FOUND) {
                    assertTrue(goals.contains(RouteChecks.assertWalks(reference, route, from, what)), what);
                }
                RouteChecks.assertCost(field.at(from.x(), from.y()), route.cost(), what + ": many goals");
            }
        }
    }

    /** The world or an NPC, with the batches that it has not undone and the last route that it was given. */
    private static final class Actor {
        final Edits edits;
        final List<List<RandomEdit>> made = new ArrayList<>();
        final Map<String, Boolean> allowed = new HashMap<>();
        final Route route = new Route();
        Profile profile;

        Actor(Edits edits, Profile profile) {
            this.edits = edits;
            this.profile = profile;
        }

        void replayOn(Reference reference) {
            made.forEach(batch -> batch.forEach(edit -> edit.applyTo(reference)));
            allowed.forEach((tag, may) -> {
                if (may) {
                    reference.allow(tag);
                } else {
                    reference.deny(tag);
                }
            });
        }
    }
}
