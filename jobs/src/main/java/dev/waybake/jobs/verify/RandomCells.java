package dev.waybake.jobs.verify;

import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Seeded picks among the cells where a body can stand, or among all cells if there is none. */
public final class RandomCells {
    private static final int BLOCK = 1024;

    private final PlainRules rules;
    private final SplittableRandom random;
    private final BitSet open = new BitSet();
    /** The number of open cells before each block, and in all. */
    private final int[] before;

    public RandomCells(PlainRules rules, long seed) {
        this.rules = rules;
        random = new SplittableRandom(seed);
        before = new int[(rules.cellCount() - 1) / BLOCK + 2];
        int count = 0;
        for (int cell = 0; cell < rules.cellCount(); cell++) {
            if (rules.canStand(cell)) {
                open.set(cell);
                count++;
            }
            before[cell / BLOCK + 1] = count;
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
        int block = 0;
        for (int stride = Integer.highestOneBit(before.length); stride > 0; stride /= 2) {
            block += block + stride < before.length && before[block + stride] <= rank ? stride : 0;
        }
        int cell = open.nextSetBit(block * BLOCK);
        for (int skipped = before[block]; skipped < rank; skipped++) {
            cell = open.nextSetBit(cell + 1);
        }
        return cell;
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
