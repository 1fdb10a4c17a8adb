package dev.waybake.internal.index.corner;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.util.LongList;

/** The distinct masks and portals of a region's slots. Few are distinct, so a slot is loaded as a pair of their numbers. */
final class SlotPalette {
    /** For each slot: the number of its mask above that of its portal. */
    final long[] slots;
    /** Masks, and portals as an id above a cell. */
    final LongList values = new LongList();

    /** A hash table of those numbers, each plus one; 0 where empty. */
    private int[] table = new int[64];

    SlotPalette(Columns stored) {
        long[] masks = stored.longs("mask");
        int[] ids = stored.ints("portal");
        int[] cells = LabelTables.cells(stored);
        slots = new long[ids.length];
        for (int slot = 0; slot < slots.length; slot++) {
            slots[slot] = (long) numberOf(masks[slot]) << 32 | numberOf((long) ids[slot] << 32 | cells[slot]);
        }
    }

    private int numberOf(long value) {
        int at = placeOf(value);
        if (table[at] != 0) {
            return table[at] - 1;
        }
        values.add(value);
        table[at] = values.size();
        if (2 * values.size() > table.length) {
            table = new int[4 * table.length];
            for (int number = 0; number < values.size(); number++) {
                table[placeOf(values.get(number))] = number + 1;
            }
        }
        return values.size() - 1;
    }

    private int placeOf(long value) {
        int at = (int) (value * 0x9E3779B97F4A7C15L >>> Long.numberOfLeadingZeros(table.length - 1));
        while (table[at] != 0 && values.get(table[at] - 1) != value) {
            at = at + 1 & table.length - 1;
        }
        return at;
    }
}
