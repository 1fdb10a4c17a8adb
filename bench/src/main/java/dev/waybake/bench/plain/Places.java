package dev.waybake.bench.plain;

import dev.waybake.bench.measure.Trips;
import dev.waybake.jobs.verify.Trip;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Random cells of a grid's mainland, between any two of which there is a route. They are the same in every run. */
public final class Places {
    private static final int TRIES = 1000;

    private final SplittableRandom random = new SplittableRandom(1);
    private final PlainGrid grid;
    private final boolean[] isMainland;
    private int[] mainland = {};

    public Places(PlainQueries queries) {
        grid = queries.grid;
        isMainland = new boolean[grid.body.length];
        int cells = grid.width() * grid.height();
        for (int tries = 0; tries < TRIES && mainland.length < cells / 3; tries++) {
            int seed = anywhere();
            int[] island = isMainland[seed] ? mainland : queries.island(seed);
            if (island.length > mainland.length) {
                Arrays.fill(isMainland, false);
                Arrays.stream(island).forEach(cell -> isMainland[cell] = true);
                mainland = island;
            }
        }
    }

    /** Any cell of the map, even a wall. */
    public int anywhere() {
        return grid.cell(random.nextInt(grid.width()), random.nextInt(grid.height()));
    }

    public int any() {
        return mainland[random.nextInt(mainland.length)];
    }

    public int[] some(int count) {
        return IntStream.generate(this::any).limit(count).toArray();
    }

    /** A cell between so many columns or rows from another, or that one if none turns up. */
    public int near(int cell, int least, int most) {
        for (int tries = 0; tries < TRIES; tries++) {
            int across = random.nextInt(-most, most + 1);
            int down = random.nextInt(-most, most + 1);
            int other = cell + down * grid.stride + across;
            if (Math.max(Math.abs(across), Math.abs(down)) >= least
                    && grid.contains(grid.x(cell) + across, grid.y(cell) + down)
                    && isMainland[other]) {
                return other;
            }
        }
        return cell;
    }

    /** Trips from random cells to the goals that a function gives for them. */
    public Trips trips(int count, IntUnaryOperator goalOf) {
        List<Trip> trips = new ArrayList<>();
        for (int start : some(count)) {
            int goal = goalOf.applyAsInt(start);
            trips.add(new Trip(grid.x(start), grid.y(start), grid.x(goal), grid.y(goal)));
        }
        return new Trips(trips);
    }
}
