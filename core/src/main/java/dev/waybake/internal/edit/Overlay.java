package dev.waybake.internal.edit;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One layer of edits: cells that are walls, have a cost in hundredths or are a kind of terrain, edited steps, and fences. It is
 * immutable, and a changed copy shares what it can.
 */
public final class Overlay {
    /** The value of a cell that shows what lies underneath. */
    public static final int UNEDITED = -1;

    public static final Overlay EMPTY = new Overlay(ChunkTrie.EMPTY, FenceEdits.NONE);

    public final ChunkTrie chunks;
    public final FenceEdits fences;

    Overlay(ChunkTrie chunks, FenceEdits fences) {
        this.fences = fences;
        this.chunks = chunks;
    }

    /** The value of a cell that has become this kind of terrain. */
    public static int ofKind(int kind) {
        return UNEDITED - 1 - kind;
    }

    /** The kind of terrain that a value stands for; negative if it is a cost, a wall or unedited. */
    public static int kindOf(int value) {
        return UNEDITED - 1 - value;
    }

    /** The hundredths of an edited cell, at these prices by kind of terrain. */
    public static int price(int value, int[] prices) {
        return value >= 0 ? value : prices[kindOf(value)];
    }

    /** A cell's hundredths, {@code Costs.WALL}, {@link #ofKind kind} or {@link #UNEDITED}. */
    public int value(int cell) {
        return this == EMPTY ? UNEDITED : chunks.get(cell).value(Chunk.bitOf(cell));
    }

    /** A copy in which each cell of a rectangle has the value that the function gives for its x and y. */
    public Overlay withCells(int left, int top, int width, int height, IntBinaryOperator valueAt) {
        ChunkTrie changed = chunks.withCells(left, top, width, height, valueAt);
        return changed == chunks ? this : new Overlay(changed, fences);
    }

    /** A copy in which each edited cell has the value that the function gives for that cell and its value now. */
    public Overlay withValues(IntBinaryOperator valueFor) {
        return new Overlay(chunks.withValues(valueFor), fences);
    }

    public Overlay withFences(FenceEdits others) {
        return new Overlay(chunks, others);
    }

    /** Appends the keys of the chunks in which two overlays may differ. */
    public void listDifferences(Overlay other, IntList keys) {
        chunks.listDifferences(other.chunks, keys);
        fences.chunks().listDifferences(other.fences.chunks(), keys);
    }

    /** About how many chunks it edits. */
    public int chunkCount() {
        return chunks.size() + fences.chunks().size();
    }

    /** The cells of a chunk whose value or fences are edited. */
    public long editedCells(int key) {
        return chunks.get(key).mask | fences.chunks().get(key).mask;
    }

    /** Whether any edit lies in a chunk that meets this square. */
    public boolean isNear(int left, int top, int side) {
        for (int y = top & -Chunk.SIDE; y < top + side && this != EMPTY; y += Chunk.SIDE) {
            for (int x = left & -Chunk.SIDE; x < left + side; x += Chunk.SIDE) {
                if (!chunks.get(Cell.at(x, y)).isEmpty()
                        || !fences.chunks().get(Cell.at(x, y)).isEmpty()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A copy with this edit on top of any earlier one of the same step. */
    public Overlay withStep(StepEdit edit) {
        StepEdit earlier = step(edit.from(), edit.to());
        return replaceStep(edit.from(), edit.to(), earlier == null ? edit : earlier.then(edit));
    }

    /** A copy that says nothing of this step. */
    public Overlay withoutStep(int from, int to) {
        return replaceStep(from, to, null);
    }

    @Nullable
    public StepEdit step(int from, int to) {
        return chunks.get(from).step(from, to);
    }

    /** Each edited step once, in an order that depends on nothing else. */
    public List<StepEdit> steps() {
        List<StepEdit> steps = new ArrayList<>();
        for (int key : chunks.keys()) {
            for (StepEdit step : chunks.get(key).steps) {
                if (Chunk.keyOf(step.from()) == key) {
                    steps.add(step);
                }
            }
        }
        return steps;
    }

    private Overlay replaceStep(int from, int to, @Nullable StepEdit edit) {
        ChunkTrie half = chunks.with(from, chunks.get(from).withStep(from, to, edit));
        return new Overlay(half.with(to, half.get(to).withStep(from, to, edit)), fences);
    }
}
