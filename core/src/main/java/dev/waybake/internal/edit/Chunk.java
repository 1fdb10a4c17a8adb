package dev.waybake.internal.edit;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Costs;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The edits in one square of 8 by 8 cells, whose bits in a long are in reading order. It is immutable. */
public final class Chunk {
    public static final int SIDE = 8;
    public static final int CELLS = SIDE * SIDE;
    public static final long LEFT_COLUMN = 0x0101010101010101L;
    static final Chunk EMPTY = new Chunk(0, new int[0], new StepEdit[0]);

    /** The cells that are edited. */
    final long mask;

    /** Their values, in the order of their bits. */
    final int[] values;

    /** The edited steps with either end here, in order. */
    final StepEdit[] steps;

    private Chunk(long mask, int[] values, StepEdit[] steps) {
        this.mask = mask;
        this.values = values;
        this.steps = steps;
    }

    /** A chunk is named by its top-left cell. */
    public static int keyOf(int cell) {
        return cell & ~Cell.at(SIDE - 1, SIDE - 1);
    }

    public static int bitOf(int cell) {
        return (Cell.y(cell) & 7) << 3 | (cell & 7);
    }

    public static int cellAt(int key, int bit) {
        return key + Cell.at(bit & 7, bit >> 3);
    }

    /** The top left of the smallest rectangle round some cells of a chunk. */
    public static int first(int key, long cells) {
        return key + Cell.at(Integer.numberOfTrailingZeros(columns(cells)), Long.numberOfTrailingZeros(cells) >> 3);
    }

    /** The bottom right of that rectangle. */
    public static int last(int key, long cells) {
        return key
                + Cell.at(
                        31 - Integer.numberOfLeadingZeros(columns(cells)), 7 - (Long.numberOfLeadingZeros(cells) >> 3));
    }

    private static int columns(long cells) {
        int rows = (int) (cells | cells >>> 32);
        rows |= rows >>> 16;
        return (rows | rows >>> 8) & 0xff;
    }

    int value(int bit) {
        return (mask >>> bit & 1) == 0 ? Overlay.UNEDITED : values[Long.bitCount(mask & ((1L << bit) - 1))];
    }

    /** Writes the edited cells, at these prices by kind of terrain, over a square of costs in a larger array. */
    public void paint(int[] prices, int[] out, int first, int stride) {
        long left = mask;
        for (int value : values) {
            out[index(Long.numberOfTrailingZeros(left), first, stride)] = Overlay.price(value, prices);
            left &= left - 1;
        }
    }

    /** Where a chunk's cell lies in a larger array. */
    public static int index(int bit, int first, int stride) {
        return first + (bit >> 3) * stride + (bit & 7);
    }

    @Nullable
    StepEdit step(int from, int to) {
        for (StepEdit step : steps) {
            if (step.from() == from && step.to() == to) {
                return step;
            }
        }
        return null;
    }

    public void listSteps(LongList pairs) {
        for (StepEdit step : steps) {
            pairs.add(step.pair());
        }
    }

    /** The edited cells, less those that were made plain walls. */
    public long editedGround() {
        long ground = 0;
        long left = mask;
        for (int value : values) {
            ground |= value == Costs.WALL ? 0 : left & -left;
            left &= left - 1;
        }
        return ground;
    }

    /** The kinds of terrain that its cells have become, a bit for each modulo 64. */
    public long kinds() {
        long kinds = 0;
        for (int value : values) {
            kinds |= value < 0 ? 1L << Overlay.kindOf(value) : 0;
        }
        return kinds;
    }

    public boolean hasSteps() {
        return steps.length > 0;
    }

    public boolean addsLinks() {
        boolean any = false;
        for (StepEdit step : steps) {
            any |= !step.links().isEmpty();
        }
        return any;
    }

    boolean isEmpty() {
        return mask == 0 && steps.length == 0;
    }

    /** A copy in which the cells within a rectangle, right and bottom excluded, have new values. */
    Chunk withCells(int key, int left, int top, int right, int bottom, IntBinaryOperator valueAt) {
        int[] merged = new int[CELLS];
        long edited = 0;
        int count = 0;
        int old = 0;
        for (int bit = 0; bit < CELLS; bit++) {
            int x = Cell.x(key) + (bit & 7);
            int y = Cell.y(key) + (bit >> 3);
            int value = (mask >>> bit & 1) == 0 ? Overlay.UNEDITED : values[old++];
            if (x >= left && x < right && y >= top && y < bottom) {
                value = valueAt.applyAsInt(x, y);
            }
            if (value != Overlay.UNEDITED) {
                edited |= 1L << bit;
                merged[count++] = value;
            }
        }
        int[] kept = Arrays.copyOf(merged, count);
        return edited == mask && Arrays.equals(kept, values) ? this : new Chunk(edited, kept, steps);
    }

    /** A copy in which one step has this edit, or none. */
    Chunk withStep(int from, int to, @Nullable StepEdit edit) {
        StepEdit[] merged = new StepEdit[steps.length + 1];
        int count = 0;
        for (StepEdit step : steps) {
            if (step.pair() != StepEdit.pair(from, to)) {
                merged[count++] = step;
            }
        }
        if (edit != null) {
            merged[count++] = edit;
        }
        Arrays.sort(merged, 0, count, (a, b) -> Long.compare(a.pair(), b.pair()));
        return new Chunk(mask, values, Arrays.copyOf(merged, count));
    }
}
