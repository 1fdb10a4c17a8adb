package dev.waybake.table;

import dev.waybake.rules.Cell;
import dev.waybake.store.Columns;
import dev.waybake.store.TableSource;

/**
 * One region's tiles in one direction, for corner portals. It is immutable. A tile has <em>slots</em>, the portals that
 * its cells reach directly, and <em>labels</em>, the entries of those portals' rows that are best for some cell.
 */
public final class TileBlock {
    /** For each tile, and one more: the slots and the labels before it. */
    private final int[] heads;
    /**
     * For each tile: two longs a slot (the mask of cells that reach it; its name above its cell), then one long a label
     * (distance, hub and slot, from the top), sorted by hub.
     */
    private final long[] data;
    /** For each label: its index in the row of its slot's portal. */
    private final char[] entries;

    private final int tileBits;

    TileBlock(TableSource source, SetFacts set, int direction, int region) {
        Layout layout = set.layout();
        Columns slots = source.read(layout.part("slots", direction, region));
        Columns labels = source.read(layout.part("labels", direction, region));
        tileBits = Integer.numberOfTrailingZeros(layout.region() / Layout.TILE);
        heads = new int[(2 << 2 * tileBits) + 2];
        count(slots.ints("tile"), 0);
        count(labels.ints("tile"), 1);
        entries = new char[labels.length("tile")];
        data = new long[2 * slots.length("tile") + entries.length];
        placeSlots(slots);
        placeLabels(labels, set.lowBits(), set.slotBits());
    }

    /** The heap that a block with so much in it takes. */
    public static long bytes(Layout layout, long slots, long labels) {
        return 128 + layout.region() * layout.region() / Layout.TILE + 16 * slots + 10 * labels;
    }

    long bytes(Layout layout) {
        return bytes(layout, (data.length - entries.length) / 2, entries.length);
    }

    /** The bit of a tile's masks that stands for this cell. */
    public static int bit(int cell) {
        return (Cell.y(cell) & 7) << 3 | (Cell.x(cell) & 7);
    }

    public int tileAt(int cell) {
        int inside = (1 << tileBits) - 1;
        return (Cell.y(cell) >> 3 & inside) << tileBits | (Cell.x(cell) >> 3 & inside);
    }

    public long[] data() {
        return data;
    }

    /** Where a tile's slots start in the data; the next tile's start where its labels end. */
    public int slotStart(int tile) {
        return 2 * heads[2 * tile] + heads[2 * tile + 1];
    }

    public int labelStart(int tile) {
        return 2 * heads[2 * tile + 2] + heads[2 * tile + 1];
    }

    /** The row entry behind the label at this index of the data. */
    public int entry(int tile, int label) {
        return entries[label - 2 * heads[2 * tile + 2]];
    }

    private void count(int[] tiles, int head) {
        for (int tile : tiles) {
            heads[2 * tile + 2 + head]++;
        }
        for (int i = 2 + head; i < heads.length; i += 2) {
            heads[i] += heads[i - 2];
        }
    }

    private void placeSlots(Columns slots) {
        int[] tiles = slots.ints("tile");
        int[] xs = slots.ints("x");
        int[] ys = slots.ints("y");
        int[] names = slots.ints("name");
        long[] masks = slots.longs("mask");
        for (int i = 0; i < tiles.length; i++) {
            int at = 2 * i + heads[2 * tiles[i] + 1];
            data[at] = masks[i];
            data[at + 1] = (long) names[i] << 32 | Cell.at(xs[i], ys[i]);
        }
    }

    private void placeLabels(Columns labels, int lowBits, int slotBits) {
        int[] tiles = labels.ints("tile");
        int[] slots = labels.ints("slot");
        int[] hubs = labels.ints("hub");
        int[] rowEntries = labels.ints("entry");
        long[] distances = labels.longs("distance");
        for (int i = 0; i < tiles.length; i++) {
            data[i + 2 * heads[2 * tiles[i] + 2]] = distances[i] << lowBits | (long) hubs[i] << slotBits | slots[i];
            entries[i] = (char) rowEntries[i];
        }
    }
}
