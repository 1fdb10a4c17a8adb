package dev.waybake.internal.traffic;

import dev.waybake.internal.live.CellBits;
import org.jspecify.annotations.Nullable;

/** Which unit has each cell. A bit says whether any has, and a hash table which. */
final class CellOwners {
    /** So sparse a table seldom needs a second probe. */
    private static final int SLOTS_PER_CELL = 3;

    private final CellBits owned;
    /** A cell plus one; 0 where empty. */
    private int[] keys = new int[64];

    private @Nullable Unit[] owners = new Unit[64];

    CellOwners(int width, int height) {
        owned = new CellBits(width, height);
    }

    @Nullable
    Unit at(int cell) {
        return owned.has(cell) ? owners[slotOf(cell + 1)] : null;
    }

    /** The first other unit that has a cell of this one's body, were it anchored here. */
    @SuppressWarnings("ReferenceEquality")
    @Nullable
    Unit otherUnder(Unit unit, int anchor) {
        for (int i = 0; i < unit.area(); i++) {
            Unit owner = at(unit.part(anchor, i));
            if (owner != null && owner != unit) {
                return owner;
            }
        }
        return null;
    }

    /** Gives a unit the cells of its body, were it anchored here, whoever had them. */
    void give(Unit unit, int anchor) {
        unit.addBodyTo(owned, anchor);
        for (int i = 0; i < unit.area(); i++) {
            put(unit.part(anchor, i) + 1, unit);
        }
    }

    /** Frees cells that it was given. */
    void free(Unit unit, int anchor) {
        unit.takeBodyFrom(owned, anchor);

        for (int i = 0; i < unit.area(); i++) {

            vacate(slotOf(unit.part(anchor, i) + 1));
        }
    }

    /** Makes room for this many cells, which must be done before they are given. */
    void reserve(int cells) {
        if ((long) SLOTS_PER_CELL * cells <= keys.length) {
            return;
        }
        int[] oldKeys = keys;
        @Nullable Unit[] oldOwners = owners;
        keys = new int[Integer.highestOneBit(2 * SLOTS_PER_CELL * cells - 1)];
        owners = new Unit[keys.length];
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldKeys[old] != 0) {
                int slot = slotOf(oldKeys[old]);
                keys[slot] = oldKeys[old];
                owners[slot] = oldOwners[old];
            }
        }
    }

    private void put(int key, Unit unit) {
        int slot = slotOf(key);
        keys[slot] = key;
        owners[slot] = unit;
    }

    /** Empties a slot, and moves back the keys that had to pass it. */
    private void vacate(int slot) {
        int mask = keys.length - 1;
        int hole = slot;
        for (int at = (hole + 1) & mask; keys[at] != 0; at = (at + 1) & mask) {
            if (((at - home(keys[at])) & mask) >= ((at - hole) & mask)) {
                keys[hole] = keys[at];
                owners[hole] = owners[at];
                hole = at;
            }
        }
        keys[hole] = 0;
    }

    private int slotOf(int key) {
        int slot = home(key);
        while (keys[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    private int home(int key) {
        return (int) (key * 0x9E3779B97F4A7C15L >>> 33) & (keys.length - 1);
    }
}
