package dev.waybake.bench.suites;

import dev.waybake.Navigator;
import dev.waybake.bench.measure.Trips;
import dev.waybake.jobs.verify.PlainRules;
import dev.waybake.jobs.verify.RandomCells;
import dev.waybake.jobs.verify.Trip;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Random trips that are the same in every run. */
final class Picks {
    static final long SEED = 1;

    private static final int TRIES = 20;

    private Picks() {}

    static boolean isOpen(GridMap map, int x, int y) {
        return map.info().contains(x, y) && !map.terrainAt(x, y).isWall();
    }

    /** Between open cells, which may have no route. */
    static List<Trip> anywhere(GridMap map, int count) {
        return new RandomCells(new PlainRules(map, Profile.DEFAULT), SEED).trips(count);
    }

    /** From each start to another cell at most so many columns and rows away, whose route costs at most so much. */
    static Trips near(Trips starts, Navigator nav, int reach, double cost) {
        SplittableRandom random = new SplittableRandom(SEED);
        List<Trip> trips = new ArrayList<>();
        for (int i = 0; i < starts.count(); i++) {
            for (int tries = 0; tries < TRIES; tries++) {
                int x = starts.x(i) + random.nextInt(-reach, reach + 1);
                int y = starts.y(i) + random.nextInt(-reach, reach + 1);
                Trip trip = new Trip(starts.x(i), starts.y(i), x, y);
                double distance = trip.distance(nav);
                if (distance > 0 && distance <= cost) {
                    trips.add(trip);
                    break;
                }
            }
        }
        return new Trips(trips);
    }
}
