package dev.waybake.internal.behaviour;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Behaviours;
import dev.waybake.Cells;
import dev.waybake.Navigator;
import dev.waybake.Queries;
import dev.waybake.Route;
import dev.waybake.RouteTables;
import dev.waybake.Status;
import dev.waybake.World;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.RandomEdit;
import dev.waybake.testing.RandomEdit.Kind;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** One profile in a baked world, beside the reference's reading of it. {@code cast} has a scene for each profile, and {@code opaque} the cells that block sight. */
record Scene(Reference map, Navigator nav, Behaviours behaviours, Queries queries, List<Scene> cast, Set<Spot> opaque) {
    private static final int SEEDS = Integer.getInteger("seeds", 200);
    /** An edited world where a free link joins two cells that are equally far from a chase's end. */
    private static final int FREE_LINK_LOOP = 422;

    private static final Map<Integer, Scene> RANDOM = new HashMap<>();

    /** One trial of a property. */
    @FunctionalInterface
    interface Trial {
        void run(Scene scene, SplittableRandom random, String what);
    }

    static Scene of(GridMap map, BakeOptions options) {
        World world = new World(RouteTables.bake(map, options));
        List<Scene> cast = new ArrayList<>();
        Set<Spot> opaque = new HashSet<>();
        for (int i = 0; i < map.width() * map.height(); i++) {
            Spot cell =
                    new Spot(map.info().originX() + i % map.width(), map.info().originY() + i / map.width());
            if (map.terrainAt(cell.x(), cell.y()).blocksSight()) {
                opaque.add(cell);
            }
        }
        for (Profile profile : options.profiles()) {
            Navigator nav = world.navigator(profile.name());
            cast.add(new Scene(new Reference(map, profile), nav, new Behaviours(nav), new Queries(nav), cast, opaque));
        }
        return cast.get(0);
    }

    static Scene drawn(String drawing, Profile... profiles) {
        return of(GridMap.drawn(drawing), BakeOptions.of(profiles));
    }

    static Scene open(int width, int height, Profile... profiles) {
        GridMap.Builder map = GridMap.builder(width, height).fill(0, 0, width, height, Terrain.GROUND);
        return of(map.build(), BakeOptions.of(profiles));
    }

    /** Runs a trial several times on each of the same random worlds, half of which have edits. Those with negative seeds have fences, hexagons, smoke and other rules. */
    static synchronized void forEachRandom(int times, Trial trial) {
        IntStream.concat(IntStream.range(-SEEDS / 2, SEEDS), IntStream.of(FREE_LINK_LOOP))
                .forEach(seed -> {
                    Scene scene = RANDOM.computeIfAbsent(
                            seed,
                            key -> key < 0 ? withRules(new SplittableRandom(key)) : random(new SplittableRandom(key)));
                    SplittableRandom random = new SplittableRandom(-1 - seed);
                    for (int time = 0; time < times; time++) {
                        trial.run(
                                scene,
                                random,
                                "seed " + seed + ", " + scene.map.profile().moves());
                    }
                });
    }

    static List<Spot> spots(Cells cells) {
        return IntStream.range(0, cells.size())
                .mapToObj(i -> new Spot(cells.x(i), cells.y(i)))
                .toList();
    }

    static Cells cells(List<Spot> spots) {
        Cells cells = new Cells();
        spots.forEach(spot -> cells.add(spot.x(), spot.y()));
        return cells;
    }

    /** The square of the distance between two cells. */
    int apart(Spot a, Spot b) {
        double[] way = offset(a, b);
        return (int) Math.round(way[0] * way[0] + way[1] * way[1]);
    }

    /** From the centre of one cell to that of another. */
    double[] offset(Spot from, Spot to) {
        double[] first = map.centre(from.x(), from.y());
        double[] last = map.centre(to.x(), to.y());
        return new double[] {last[0] - first[0], last[1] - first[1]};
    }

    /** The cells that share a side with one, on the map or off it. */
    List<Spot> neighbours(Spot cell) {
        return map.info().grid().sides().stream()
                .map(side -> map.across(cell.x(), cell.y(), side))
                .toList();
    }

    /** For each shortest way across sides between two cells that are less than 2 apart, whether no fence stops it. */
    List<Boolean> ways(Spot from, Spot to) {
        if (apart(from, to) <= 1) {
            return List.of(!isFenced(from, to));
        }
        return neighbours(from).stream()
                .filter(via -> apart(via, to) == 1)
                .map(via -> !isFenced(from, via) && !isFenced(via, to))
                .toList();
    }

    boolean isFenced(Spot from, Spot to) {
        return map.isFenced(from.x(), from.y(), to.x(), to.y());
    }

    /** Whether an attack of this range reaches from one cell to another. */
    boolean reaches(Spot from, Spot to, double range) {
        return apart(from, to) <= range * range && (range >= 2 || ways(from, to).contains(true));
    }

    boolean blocksSight(Spot cell) {
        return opaque.contains(cell) || !map.info().contains(cell.x(), cell.y());
    }

    boolean isWall(Spot cell) {
        return map.cellCost(cell.x(), cell.y()) == Reference.NONE;
    }

    boolean isHexagonal() {
        return map.info().grid().isHexagonal();
    }

    /** The same world for the last of its profiles. */
    Scene other() {
        return cast.get(cast.size() - 1);
    }

    String profile() {
        return map.profile().name();
    }

    /** Edits a cell in the world and in the references; infinity makes it a wall. */
    void cost(Spot cell, double cost) {
        if (cost == Reference.NONE) {
            nav.world().block(cell.x(), cell.y());
            opaque.add(cell);
        } else {
            nav.world().cost(cell.x(), cell.y(), cost);
            opaque.remove(cell);
        }
        cast.forEach(scene -> scene.map.cost(cell.x(), cell.y(), cost));
    }

    void fence(Fence fence) {
        nav.world().fence(fence);
        cast.forEach(scene -> scene.map.fence(fence));
    }

    Spot end(SplittableRandom random) {
        return RandomMaps.end(random, map);
    }

    Spot anywhere(SplittableRandom random) {
        return RandomMaps.spot(random, nav.world().tables().map());
    }

    boolean canStand(Spot spot) {
        return map.canStand(spot.x(), spot.y());
    }

    List<Spot> body(Spot anchor) {
        int size = map.profile().size();
        return IntStream.range(0, size * size)
                .mapToObj(i -> anchor.plus(i % size, i / size))
                .toList();
    }

    /** Re-walks a route and returns its end. */
    Spot walk(Route route, Spot from, String what) {
        return RouteChecks.assertWalks(map, route, from, what);
    }

    /** Checks that a route has this cost and, unless that is infinite, that it leads to one of the ends. */
    void assertEndsAmong(List<Spot> ends, double cost, Route route, Spot from, String what) {
        RouteChecks.assertCost(cost, route.cost(), what);
        assertTrue(cost == Reference.NONE ? route.cellCount() == 0 : ends.contains(walk(route, from, what)), what);
    }

    /** The status of a route to any of some cells of the map. */
    Status status(Spot from, List<Spot> ends, double distance) {
        Status start = map.status(from.x(), from.y(), from.x(), from.y(), distance);
        return start == Status.UNREACHABLE && ends.stream().noneMatch(this::canStand) ? Status.GOAL_BLOCKED : start;
    }

    Status targetStatus(Spot target) {
        if (!map.info().contains(target.x(), target.y())) {
            return Status.OUTSIDE;
        }
        return map.cellCost(target.x(), target.y()) == Reference.NONE ? Status.GOAL_BLOCKED : Status.FOUND;
    }

    /** A watcher may be where nobody walks, if it can see from there. */
    Status watcherStatus(Spot watcher) {
        return blocksSight(watcher) ? targetStatus(watcher) : Status.FOUND;
    }

    Status endsStatus(Spot from, Status target) {
        return canStand(from) || target == Status.OUTSIDE ? target : map.status(from.x(), from.y(), from.x(), from.y());
    }

    /** The map with these cells as stars. */
    String draw(List<Spot> marked) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < map.info().height(); y++) {
            for (int x = 0; x < map.info().width(); x++) {
                text.append(marked.contains(new Spot(x, y)) ? '*' : map.cellCost(x, y) == Reference.NONE ? '#' : '.');
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static Scene random(SplittableRandom random) {
        GridMap map = RandomMaps.map(random, random.nextInt(20) == 0 ? 90 : 26);
        Profile other = Profile.named("other")
                .withMoves(RandomMaps.pick(random, List.of(Moves.FOUR, Moves.EIGHT, Moves.KNIGHT)))
                .withSize(random.nextInt(1, 3));
        Scene scene = of(map, RandomMaps.options(random, RandomMaps.profile(random, map), other));
        for (int edits = random.nextBoolean() ? 0 : random.nextInt(1, 16); edits > 0; edits--) {
            scene.edit(random);
        }
        return scene;
    }

    private static Scene withRules(SplittableRandom random) {
        GridMap.Builder smoky = RandomMaps.mapWithRules(random, random.nextInt(20) == 0 ? 80 : 22).toBuilder();
        GridMap plain = smoky.build();
        for (int puffs = random.nextInt(1 + plain.width() * plain.height() / 30); puffs > 0; puffs--) {
            Terrain kind = random.nextBoolean() ? new Terrain("smoke", 1, true) : Terrain.wall("water");
            smoky.set(random.nextInt(plain.width()), random.nextInt(plain.height()), kind);
        }
        GridMap map = smoky.build();
        Profile other = Profile.named("other").withPay(RandomMaps.pick(random, List.of(Pay.values())));
        if (!map.info().grid().isHexagonal()) {
            other = other.withMoves(RandomMaps.pick(random, List.of(Moves.FOUR, Moves.EIGHT, Moves.KNIGHT)))
                    .withSize(random.nextInt(1, 3));
        }
        Scene scene = of(map, RandomMaps.options(random, RandomMaps.profileWithRules(random, map), other));
        for (int edits = random.nextBoolean() ? 0 : random.nextInt(1, 16); edits > 0; edits--) {
            if (random.nextBoolean()) {
                scene.edit(random);
            } else {
                RandomEdit edit = RandomEdit.of(random, map, List.of(Kind.FENCE, Kind.UNFENCE, Kind.TAGGED_LINK));
                edit.applyTo(scene.nav.world());
                scene.cast.forEach(one -> edit.applyTo(one.map));
            }
        }
        return scene;
    }

    private void edit(SplittableRandom random) {
        Spot a = anywhere(random);
        Spot b = anywhere(random);
        Spot next = a.plus(Integer.signum(b.x() - a.x()), Integer.signum(b.y() - a.y()));
        double price = random.nextInt(8) / 2.0;
        switch (random.nextInt(8)) {
            case 0 -> {
                nav.world().link(a.x(), a.y(), b.x(), b.y(), price);
                cast.forEach(scene -> scene.map.link(a.x(), a.y(), b.x(), b.y(), price));
            }
            case 1 -> {
                nav.world().unlink(a.x(), a.y(), next.x(), next.y());
                cast.forEach(scene -> scene.map.unlink(a.x(), a.y(), next.x(), next.y()));
            }
            case 2, 3 -> cost(a, price + 0.5);
            default -> cost(a, Reference.NONE);
        }
    }
}
