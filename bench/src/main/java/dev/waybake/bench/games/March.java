package dev.waybake.bench.games;

import dev.waybake.Navigator;
import dev.waybake.Status;
import dev.waybake.Traffic;
import dev.waybake.World;
import dev.waybake.jobs.verify.Trip;
import dev.waybake.map.MapInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Units that each walk to a goal of their own, as traffic. */
public final class March {
    private final Traffic traffic;
    private final List<Trip> trips;
    private final boolean[] wasHome;
    private int arrived;
    private long steps;

    public March(World world, List<Trip> trips) {
        this.trips = trips;
        traffic = new Traffic(world);
        wasHome = new boolean[trips.size()];
        for (Trip trip : trips) {
            wasHome[traffic.add(trip.x(), trip.y())] = trip.x() == trip.goalX() && trip.y() == trip.goalY();
        }
        for (int unit = 0; unit < trips.size(); unit++) {
            traffic.send(unit, trips.get(unit).goalX(), trips.get(unit).goalY());
        }
    }

    /** Seeded trips within the map's main island, no two with one start or one goal, for at most half of its cells. */
    public static List<Trip> trips(World world, int count) {
        MapInfo map = world.map().info();
        Navigator nav = world.navigator();
        List<Trip> cells = new ArrayList<>(IntStream.range(0, map.width() * map.height())
                .mapToObj(i -> new Trip(i % map.width(), i / map.width(), 0, 0))
                .filter(cell -> nav.costAt(cell.x(), cell.y()) < Double.POSITIVE_INFINITY)
                .toList());
        Random random = new Random(1);
        Collections.shuffle(cells, random);
        List<Trip> sample = cells.subList(0, Math.min(cells.size(), 32));
        Trip hub = Collections.max(
                sample, (one, other) -> Long.compare(joined(nav, one, sample), joined(nav, other, sample)));
        List<Trip> island = cells.stream()
                .filter(cell -> joined(nav, hub, List.of(cell)) > 0)
                .limit(2L * count)
                .toList();
        return IntStream.range(0, island.size() / 2)
                .mapToObj(i -> new Trip(
                        island.get(2 * i).x(),
                        island.get(2 * i).y(),
                        island.get(2 * i + 1).x(),
                        island.get(2 * i + 1).y()))
                .toList();
    }

    private static long joined(Navigator nav, Trip hub, List<Trip> cells) {
        return cells.stream()
                .filter(cell -> nav.reachability(cell.x(), cell.y(), hub.x(), hub.y()) == Status.FOUND)
                .count();
    }

    /** Makes a step, and reads where every unit is, as a game would. */
    public void step() {
        traffic.step();
        arrived = 0;
        for (int unit = 0; unit < wasHome.length; unit++) {
            Trip trip = trips.get(unit);
            boolean home = traffic.x(unit) == trip.goalX() && traffic.y(unit) == trip.goalY();
            arrived += home ? 1 : 0;
            steps += home && wasHome[unit] ? 0 : 1;
            wasHome[unit] = home;
        }
    }

    /** The units that are on their goals. */
    public int arrived() {
        return arrived;
    }

    /** The steps of all units together, but for those that they spent resting on their goals. */
    public long steps() {
        return steps;
    }
}
