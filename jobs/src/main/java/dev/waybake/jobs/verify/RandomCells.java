package dev.waybake.jobs.verify;

import dev.waybake.internal.util.IntList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Seeded picks among the cells where a body can stand, or among all cells if there is none. */
public final class RandomCells {
    private final PlainRules rules;
    private final SplittableRandom random;
    // The open cells in reading order, in groups: each is a first cell, and a bit for it and each of those just after
    // it.
    private final IntList firstCells = new IntList();
    private final IntList groups = new IntList();
    /** The number of open cells before each group, and in all. */
    private final int[] before;

    public RandomCells(PlainRules rules, long seed) {
        this.rules = rules;
        random = new SplittableRandom(seed);
        rules.forEachOpenCell(cell -> {
            int last = groups.size() - 1;
            if (last >= 0 && cell - firstCells.get(last) < Integer.SIZE) {
                groups.set(last, groups.get(last) | 1 << cell - firstCells.get(last));
            } else {
                firstCells.add(cell);
                groups.add(1);
            }
        });
        before = new int[groups.size() + 1];
        for (int group = 0; group < groups.size(); group++) {
            before[group + 1] = before[group] + Integer.bitCount(groups.get(group));
        }
    }

    public List<Trip> trips(int count) {
        return Stream.generate(() -> Trip.between(rules, open(), open()))
                .limit(count)
                .toList();
    }

    int openCount() {
        return before[before.length - 1];
    }

    int open() {
        if (openCount() == 0) {
            return random.nextInt(rules.cellCount());
        }
        int rank = random.nextInt(openCount());
        int found = Arrays.binarySearch(before, rank);
        int group = found >= 0 ? found : -found - 2;
        int bits = groups.get(group);
        for (int skipped = before[group]; skipped < rank; skipped++) {
            bits &= bits - 1;
        }
        return firstCells.get(group) + Integer.numberOfTrailingZeros(bits);
    }

    /** Mostly an open cell anywhere. One in four lies near the start, and may be a wall. */
    int goalFor(int start) {
        if (random.nextInt(4) > 0) {
            return open();
        }
        int width = rules.map().width();
        int reach = 2 << random.nextInt(6);
        return near(start / width, reach, rules.map().height()) * width + near(start % width, reach, width);
    }

    private int near(int centre, int reach, int limit) {
        return random.nextInt(Math.max(0, centre - reach), Math.min(limit, centre + reach + 1));
    }
}
