package dev.waybake.internal.util;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A paged grid holds what a plain array does, in memory that follows what is on it. */
final class PagedGridTest {
    @Test
    void anyFillsAndSetsReadBack() {
        for (int limit : new int[] {2, 3, 16, 200, 65_536}) {
            SplittableRandom random = new SplittableRandom(limit);
            int[][] plain = new int[150][200];
            PagedGrid grid = new PagedGrid(200, 150, limit, 0);
            for (int i = 0; i < 40; i++) {
                int left = random.nextBoolean() ? 0 : random.nextInt(200);
                int top = random.nextBoolean() ? 0 : random.nextInt(150);
                int right = random.nextInt(left, 200) + 1;
                int bottom = random.nextInt(top, 150) + 1;
                int value = random.nextInt(limit);
                grid.fill(left, top, right, bottom, value);
                IntStream.range(top, bottom).forEach(y -> Arrays.fill(plain[y], left, right, value));
                plain[top][left] = random.nextInt(limit);
                grid.set(left, top, plain[top][left]);
            }
            PagedGrid copy = grid.copy(limit);
            BitSet used = new BitSet();
            for (int y = 0; y < 150; y++) {
                for (int x = 0; x < 200; x++) {
                    assertEquals(List.of(plain[y][x], plain[y][x]), List.of(grid.get(x, y), copy.get(x, y)));
                    used.set(plain[y][x]);
                }
            }
            assertEquals(used, copy.valuesUsed());
        }
    }

    @Test
    void evenPagesTakeNoWords() {
        PagedGrid grid = new PagedGrid(32_768, 32_768, 256, 7);
        grid.fill(0, 0, 20_000, 128, 3);
        assertTrue(grid.copy(256).bytes() < 1_100_000);
    }
}
