package dev.waybake.internal.edit;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import java.util.function.IntBinaryOperator;

/**
 * One layer's edits of fences. A cell's <em>value</em> holds the bits of {@code GridMap.fencesAt} that are edited, above
 * what they now are. It is immutable.
 *
 * @param chunks the values
 * @param mayBeOneWay whether a one-way fence has been put up, even if it has gone since
 */
public record FenceEdits(ChunkTrie chunks, boolean mayBeOneWay) {
    public static final FenceEdits NONE = new FenceEdits(ChunkTrie.EMPTY, false);

    /** A cell's fences, given those underneath. */
    public int over(int cell, int below) {
        return apply(chunks.get(cell).value(Chunk.bitOf(cell)), below);
    }

    /** Makes the edits of one chunk in a square of fences in a larger array. */
    public void paint(int key, int[] fences, int first, int stride) {
        Chunk chunk = chunks.get(key);
        long left = chunk.mask;
        for (int value : chunk.values) {
            int at = Chunk.index(Long.numberOfTrailingZeros(left), first, stride);
            fences[at] = apply(value, fences[at]);
            left &= left - 1;
        }
    }

    /** A copy with a fence that is on the map put up. A one-way fence leaves the other way, and sight, as they are. */
    public FenceEdits with(Fence fence, MapInfo map) {
        FenceEdits cleared = fence.oneWay() ? new FenceEdits(chunks, true) : without(fence, map, true);
        return cleared.marked(fence, map, (value, bits) -> value | bits << Short.SIZE | bits);
    }

    /** A copy in which the edge of a fence has none or, unless {@code edited}, shows what lies underneath. */
    public FenceEdits without(Fence fence, MapInfo map, boolean edited) {
        Fence whole = new Fence(fence.x(), fence.y(), fence.side());
        return marked(
                whole, map, (value, bits) -> value & ~(bits << Short.SIZE | bits) | (edited ? bits << Short.SIZE : 0));
    }

    /** The edited cells, in an order that depends on nothing else. */
    IntList cells() {
        IntList cells = new IntList();
        for (int key : chunks.keys()) {
            for (long left = chunks.get(key).mask; left != 0; left &= left - 1) {
                cells.add(Chunk.cellAt(key, Long.numberOfTrailingZeros(left)));
            }
        }
        return cells;
    }

    /** The edits that turn a map with these made back into this one. */
    FenceEdits undoOn(GridMap map) {
        return new FenceEdits(
                chunks.withValues((cell, value) ->
                        value & -1 << Short.SIZE | map.fencesAt(Cell.x(cell), Cell.y(cell)) & value >>> Short.SIZE),
                true);
    }

    /** A copy in which each cell that a fence marks has what a function makes of its value and of the fence's bits. */
    private FenceEdits marked(Fence fence, MapInfo map, IntBinaryOperator change) {
        ChunkTrie[] changed = {chunks};
        fence.mark(map, (x, y, bits) -> {
            int cell = Cell.at(x - map.originX(), y - map.originY());
            int old = chunks.get(cell).value(Chunk.bitOf(cell));
            int value = change.applyAsInt(old == Overlay.UNEDITED ? 0 : old, bits);
            changed[0] = changed[0].withCells(
                    Cell.x(cell), Cell.y(cell), 1, 1, (i, j) -> value == 0 ? Overlay.UNEDITED : value);
        });
        return new FenceEdits(changed[0], mayBeOneWay);
    }

    private static int apply(int value, int below) {
        return value == Overlay.UNEDITED ? below : below & ~(value >>> Short.SIZE) | value & 0xffff;
    }
}
