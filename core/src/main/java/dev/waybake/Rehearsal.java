package dev.waybake;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.util.Collections;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A short game on a small map of its own, played once in a process, so that a real game's first frames find the
 * searches loaded and compiled.
 */
final class Rehearsal {
    private static final int SIDE = 72;
    private static final int TURNS = 60;
    private static final AtomicBoolean PLAYED = new AtomicBoolean();

    private static final int FIRST_TRIPS = 6000;
    private static final int TRIPS = 60;
    private static final int NEAR = 12;
    private static final long MOST_NANOS = 250_000_000;
    private static final Set<String> TRAVELLED = Collections.newSetFromMap(new ConcurrentHashMap<>());

    private Rehearsal() {}

    static void playOnce() {
        if (!PLAYED.getAndSet(true)) {
            play(Terrain.ofCost(3));
            play(Terrain.GROUND);
        }
    }

    /** Whether some navigator has been asked for trips that it answers as this router does. */
    static boolean hasTravelled(Router router) {
        return TRAVELLED.contains(router.strategy().method());
    }

    /**
     * Asks a navigator for trips between its map's own cells, so that its scratch grows now. The first to answer by each
     * method is asked for many more, to have that compiled.
     */
    static void travel(Navigator nav) {
        int trips = TRAVELLED.add(nav.live().strategy().method()) ? FIRST_TRIPS : TRIPS;
        IntList boxes = new IntList();
        LiveMap map = nav.live().map();
        map.forEachGroundBox((first, last) -> boxes.add(first));
        Random random = new Random(0);
        Route route = new Route();
        NextStep step = new NextStep();
        int goalX = nav.map().originX();
        int goalY = nav.map().originY();
        long until = System.nanoTime() + MOST_NANOS;
        for (int trip = 0; trip < trips && !boxes.isEmpty() && System.nanoTime() < until; trip++) {
            int box = boxes.get(random.nextInt(boxes.size()));
            int x = nav.map().originX() + Cell.x(box) + random.nextInt(Math.min(GridMap.BLOCK, map.width()));
            int y = nav.map().originY() + Cell.y(box) + random.nextInt(Math.min(GridMap.BLOCK, map.height()));
            nav.route(x, y, x + random.nextInt(NEAR), y + random.nextInt(NEAR), route);
            nav.nextStep(x, y, goalX, goalY, step);
            nav.distance(goalX, goalY, x, y);
            if (nav.route(x, y, goalX, goalY, route) != Status.START_BLOCKED) {
                route.cellCount();
                goalX = x;
                goalY = y;
            }
        }
    }

    private static void play(Terrain patches) {
        Random random = new Random(0);
        GridMap.Builder map = GridMap.builder(SIDE, SIDE).fill(0, 0, SIDE, SIDE, Terrain.GROUND);
        Cells many = new Cells();
        for (int i = 0; i < SIDE; i++) {
            map.fill(random.nextInt(SIDE - 4), random.nextInt(SIDE - 4), 4, 4, i % 3 == 0 ? Terrain.WALL : patches);
            many.add(i, SIDE - 1);
        }
        World world = World.of(map.build());
        world.prepare();
        Navigator nav = world.navigator();
        Queries queries = new Queries(nav);
        Behaviours npc = new Behaviours(nav);
        FlowField field = new FlowField(nav).goals(many);
        Route route = new Route();
        NextStep step = new NextStep();
        for (int turn = 0; turn < TURNS; turn++) {
            int x = random.nextInt(SIDE);
            int y = random.nextInt(SIDE);
            int goalX = random.nextInt(SIDE);
            int goalY = random.nextInt(SIDE);
            world.set(goalY, goalX, turn % 2 == 0 ? Terrain.WALL.name() : patches.name());
            nav.route(x, y, goalX, goalY, route);
            route.cellCount();
            nav.reachability(x, y, goalX, goalY, new Blockers().add(y, x, 2, 2));
            npc.chase(x, y, goalX, goalY, 1.5, route);
            npc.flee(x, y, 8, new Cells().add(goalX, goalY), route);
            queries.routeToNearest(x, y, many.add(turn, SIDE - 2), route);
            for (int column = 0; column < SIDE; column++) {
                field.nextStep(column, y, step);
            }
        }
    }
}
