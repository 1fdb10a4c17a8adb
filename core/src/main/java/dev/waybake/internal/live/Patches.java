package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The patches by chunk, in a sparse square table that wraps round, so that most misses cost one read. */
final class Patches {
    private static final int SLOTS_PER_PATCH = 16;

    /** The patches that can shorten a route, in no useful order. */
    final List<Patch> gains = new ArrayList<>();

    /** A rectangle that holds every patch. */
    final Bounds bounds = new Bounds();

    private final int chunksAcross;
    private @Nullable Patch[] table = new Patch[1];
    private int log2Side;
    private int count;
    private int oneWayCount;
    private int roughness;
    private int moreGround;
    private int moreCorners;
    private int linkedCount;
    private int fencedCount;
    /** The lowest cost of any cheaper cell, and how many patches have it; if the last one goes, it must be found again. */
    private int least = Integer.MAX_VALUE;

    private int leastCount;
    private @Nullable Patch pool;

    Patches(int mapSide) {
        chunksAcross = (mapSide + Chunk.SIDE - 1) / Chunk.SIDE;
    }

    boolean isEmpty() {
        return count == 0;
    }

    int count() {
        return count;
    }

    boolean hasFences() {
        return fencedCount > 0;
    }

    /** How many have a new link. */
    int linkedCount() {
        return linkedCount;
    }

    /** The lowest cost of any cell that is cheaper than unedited. */
    int leastCost() {
        if (leastCount == 0 && least != Integer.MAX_VALUE) {
            least = Integer.MAX_VALUE;
            for (int i = 0; i < gains.size(); i++) {
                noteLeast(gains.get(i));
            }
        }
        return least;
    }

    private void noteLeast(Patch patch) {
        leastCount = patch.least < least ? 1 : leastCount + (patch.least == least && patch.cheaper != 0 ? 1 : 0);
        least = Math.min(least, patch.least);
    }

    int roughness() {
        return roughness;
    }

    int moreGround() {
        return moreGround;
    }

    int moreCorners() {
        return moreCorners;
    }

    boolean hasOneWayStep() {
        return oneWayCount > 0;
    }

    /** The patch that holds a cell. */
    @Nullable
    Patch at(int cell) {
        Patch patch = table[slot(cell)];
        while (patch != null && patch.key != Chunk.keyOf(cell)) {
            patch = patch.next;
        }
        return patch;
    }

    /** Whether a patch that can shorten a route lies within this many cells of a chunk. */
    boolean hasGainNear(int key, int reach) {
        int right = Cell.x(key) + Chunk.SIDE + reach;
        int bottom = Cell.y(key) + Chunk.SIDE + reach;
        for (int y = Math.max(0, Cell.y(key) - reach) & -Chunk.SIDE; y < bottom && !gains.isEmpty(); y += Chunk.SIDE) {
            for (int x = Math.max(0, Cell.x(key) - reach) & -Chunk.SIDE; x < right; x += Chunk.SIDE) {
                Patch patch = at(Cell.at(x, y));
                if (patch != null && patch.gainIndex >= 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A patch to fill in, and then to {@link #add} or {@link #recycle}. */
    Patch blank(int key) {
        Patch patch = pool == null ? new Patch() : pool;
        pool = patch.next;
        patch.key = key;
        return patch;
    }

    void recycle(Patch patch) {
        patch.next = pool;
        pool = patch;
    }

    void add(Patch patch) {
        count++;
        fencedCount += patch.isFenced ? 1 : 0;
        linkedCount += patch.hasNewLink ? 1 : 0;
        if (leastCount > 0 || least == Integer.MAX_VALUE) {
            noteLeast(patch);
        }
        roughness += Clutter.roughnessOf(patch.uneven);
        moreGround += patch.moreGround;
        moreCorners += patch.moreCorners;
        oneWayCount += patch.hasOneWayStep ? 1 : 0;
        if (count > table.length / SLOTS_PER_PATCH && 1 << log2Side < chunksAcross) {
            grow();
        }
        insert(patch);
        bounds.include(patch.key);
        bounds.include(Chunk.cellAt(patch.key, Chunk.CELLS - 1));
        if (patch.cheaper != 0 || patch.hasNewLink) {
            patch.gainIndex = gains.size();
            gains.add(patch);
        }
    }

    void remove(Patch patch) {
        count--;
        fencedCount -= patch.isFenced ? 1 : 0;
        linkedCount -= patch.hasNewLink ? 1 : 0;
        leastCount -= patch.cheaper != 0 && patch.least == least && leastCount > 0 ? 1 : 0;
        roughness -= Clutter.roughnessOf(patch.uneven);
        moreGround -= patch.moreGround;
        moreCorners -= patch.moreCorners;
        oneWayCount -= patch.hasOneWayStep ? 1 : 0;
        if (count == 0) {
            bounds.clear();
        }
        int slot = slot(patch.key);
        for (Patch before = table[slot]; before != null; before = before.next) {
            if (before.next == patch) {
                before.next = patch.next;
            }
        }
        if (table[slot] == patch) {
            table[slot] = patch.next;
        }
        if (patch.gainIndex >= 0) {
            Patch moved = gains.get(gains.size() - 1);
            gains.set(patch.gainIndex, moved);
            gains.remove(gains.size() - 1);
            moved.gainIndex = patch.gainIndex;
            patch.gainIndex = -1;
        }
        recycle(patch);
    }

    private void grow() {
        @Nullable Patch[] old = table;
        log2Side++;
        table = new Patch[1 << (2 * log2Side)];
        for (Patch chain : old) {
            for (Patch patch = chain; patch != null; ) {
                Patch following = patch.next;
                insert(patch);
                patch = following;
            }
        }
    }

    private void insert(Patch patch) {
        patch.next = table[slot(patch.key)];
        table[slot(patch.key)] = patch;
    }

    private int slot(int cell) {
        int mask = (1 << log2Side) - 1;
        return (Cell.y(cell) >> 3 & mask) << log2Side | (Cell.x(cell) >> 3 & mask);
    }
}
