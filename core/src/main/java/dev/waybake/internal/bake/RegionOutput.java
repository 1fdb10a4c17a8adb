package dev.waybake.internal.bake;

import dev.waybake.internal.table.Tiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The parts that some regions have written, and what the driver must know of them. */
final class RegionOutput {
    private static final int ROW_BYTES = 0;
    /** The bytes of the tiles at each side follow, at the side's logarithm. Up to there, counts add up. */
    private static final int LAST_SUM = Integer.numberOfTrailingZeros(Tiles.STORED);

    private static final int LONGEST = LAST_SUM + 1;
    private static final int MOST_WORDS = LAST_SUM + 2;

    private final List<String> parts = new ArrayList<>();
    private final long[] counts = new long[MOST_WORDS + 1];

    /** What all the regions of a set wrote. */
    static RegionOutput total(List<Receipt> receipts) {
        RegionOutput total = new RegionOutput();
        for (Receipt receipt : receipts) {
            total.parts.addAll(receipt.parts());
            for (int i = 0; i < total.counts.length; i++) {
                total.note(i, receipt.counts().get(i));
            }
        }
        return total;
    }

    Receipt receipt() {
        return new Receipt(List.of(), parts, Arrays.stream(counts).boxed().collect(Collectors.toList()));
    }

    List<String> parts() {
        return parts;
    }

    void noteRowBytes(long loaded) {
        note(ROW_BYTES, loaded);
    }

    void noteTileBytes(int side, long loaded) {
        note(Integer.numberOfTrailingZeros(side), loaded);
    }

    /** The heap that rows and tiles take when loaded, with tiles of this side. */
    long bytes(int side) {
        return counts[ROW_BYTES] + counts[Integer.numberOfTrailingZeros(side)];
    }

    void noteDistance(long distance) {
        note(LONGEST, distance);
    }

    /** The greatest distance in any row. */
    long longest() {
        return counts[LONGEST];
    }

    void noteTile(int words) {
        note(MOST_WORDS, words);
    }

    int mostWords() {
        return (int) counts[MOST_WORDS];
    }

    private void note(int index, long value) {
        counts[index] = index <= LAST_SUM ? counts[index] + value : Math.max(counts[index], value);
    }
}
