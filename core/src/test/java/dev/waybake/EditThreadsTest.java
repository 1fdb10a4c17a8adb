package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Many threads query while one edits, and none sees half of a batch. */
final class EditThreadsTest {
    private static final int LEAST_QUERIES = 10_000;
    private static final int MOST_QUERIES = 20_000_000;
    private static final int LEAST_OVERLAPS = 10;

    @Test
    void exactlyOneOfTwoDoorsIsAlwaysOpen() throws InterruptedException, ExecutionException {
        World world = new World(RouteTables.bake(
                GridMap.builder(41, 41).fill(0, 0, 41, 41, Terrain.GROUND).build()));
        world.block(20, 1, 1, 40);
        double viaTop = world.navigator().distance(0, 0, 40, 40);
        AtomicInteger batches = new AtomicInteger();
        ExecutorService threads = Executors.newFixedThreadPool(3);
        try {
            List<Future<Set<Double>>> readers = new ArrayList<>();
            for (int i = 0; i < 3; i++) {
                readers.add(threads.submit(() -> distancesSeen(world.navigator(), batches)));
            }
            for (int turn = 0; !readers.stream().allMatch(Future::isDone); turn++) {
                int door = turn % 2 * 40;
                world.batch(() -> {
                    world.open(20, 0, 1, 41);
                    world.block(20, 0, 1, 41);
                    world.open(20, door);
                });
                batches.incrementAndGet();
                if (turn == 100) {
                    world.rebake(Runnable::run).swap();
                }
            }
            for (Future<Set<Double>> reader : readers) {
                assertEquals(Set.of(viaTop), reader.get());
            }
        } finally {
            threads.shutdown();
        }
    }

    /**
     * The trip is as long by either door, shorter with none of the wall, and impossible with all of it. It asks until
     * enough of its queries have had an edit land while they ran.
     */
    private static Set<Double> distancesSeen(Navigator nav, AtomicInteger batches) {
        Set<Double> seen = new HashSet<>();
        int overlaps = 0;
        for (int i = 0; i < LEAST_QUERIES || overlaps < LEAST_OVERLAPS; i++) {
            assertTrue(i < MOST_QUERIES, "only " + overlaps + " queries overlapped an edit");
            int before = batches.get();
            double distance = nav.distance(0, 0, 40, 40);
            // One batch may have been counted late, so only a second one proves an overlap.
            overlaps += batches.get() > before + 1 ? 1 : 0;
            seen.add(distance);
        }
        return seen;
    }
}
