package dev.waybake.internal.index.corner;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.PackedGrid;
import java.util.Arrays;

/**
 * One region's tiles in one direction. It is immutable. A tile has <em>slots</em>, the portals that its cells reach
 * directly, and <em>labels</em>, the entries of those portals' hub labels that are best for some cell. A slot's portal
 * is a hub too, and needs no label.
 */
final class TileBlock {
    /** For each tile, and one more: the slots, and the labels, that come before it. */
    private final int[] heads;
    /**
     * For each tile, its slots as {@link SlotPalette} gives them, and then its labels. A label has its hub in the top
     * bits, its distance, and its slot's place in the tile in the low bits.
     */
    private final long[] words;

    private final long[] palette;
    /** For each label: its index in the hub label of its slot's portal. */
    private final PackedGrid entries;

    private final int cellBits;
    private final int tileBits;
    private final int hubShift;
    private final int placeMask;
    private final long bytes;

    TileBlock(TableSource source, SetFacts set, int direction, int region) {
        Layout layout = set.layout();
        int side = set.tileSide();
        Columns slots = source.read(layout.part("slots", direction, region));
        Columns labels = source.read(layout.part("labels", direction, region));
        int slotCopies = Tiles.copies(side, slots.ints("patches"));
        int labelCopies = Tiles.copies(side, labels.ints("patches"));
        int mostEntries = Arrays.stream(labels.ints("entry")).max().orElse(-1) + 1;
        SlotPalette distinct = new SlotPalette(slots);
        palette = distinct.values.toArray();
        words = new long[slotCopies + labelCopies];
        int across = tilesAcross(layout, side, words.length);
        heads = new int[2 * across * across + 2];
        entries = new PackedGrid(labelCopies, 1, Math.max(mostEntries, 1 << Byte.SIZE));
        cellBits = Integer.numberOfTrailingZeros(side);
        tileBits = Integer.numberOfTrailingZeros(across);
        hubShift = Long.SIZE - set.hubBits();
        placeMask = ~(-1 << set.lowBits());
        bytes = bytes(layout, side, slotCopies, labelCopies, palette.length, mostEntries);
        if (words.length > 0) {
            cut(slots, distinct.slots, labels, set, across);
        }
    }

    /** Gives each loaded tile those slots and labels of its stored tile that its own patches need. */
    private void cut(Columns slots, long[] slotWords, Columns labels, SetFacts set, int across) {
        int[] slotPatches = slots.ints("patches");
        int[] labelPatches = labels.ints("patches");
        int[] hubs = labels.ints("hub");
        long[] distances = labels.longs("distance");
        int[] labelEntries = labels.ints("entry");
        int cuts = Tiles.STORED / set.tileSide();
        int[] firstSlot = starts(slots.ints("tile"), across * across / (cuts * cuts));
        int[] firstLabel = starts(labels.ints("slot"), slotWords.length);
        int lowBits = set.lowBits();
        int size = 0;
        int labelCount = 0;
        for (int tile = 0; tile < across * across; tile++) {
            int stored = tile / across / cuts * (across / cuts) + tile % across / cuts;
            int patches = Tiles.patchesOf(set.tileSide(), tile % across % cuts, tile / across % cuts);
            for (int slot = firstSlot[stored]; slot < firstSlot[stored + 1]; slot++) {
                if ((slotPatches[slot] & patches) != 0) {
                    words[size++] = slotWords[slot];
                }
            }
            for (int slot = firstSlot[stored], place = 0; slot < firstSlot[stored + 1]; slot++) {
                if ((slotPatches[slot] & patches) == 0) {
                    continue;
                }
                for (int label = firstLabel[slot]; label < firstLabel[slot + 1]; label++) {
                    if ((labelPatches[label] & patches) != 0) {
                        entries.set(labelCount++, 0, labelEntries[label]);
                        words[size++] = (long) hubs[label] << hubShift | distances[label] << lowBits | place;
                    }
                }
                place++;
            }
            heads[2 * tile + 2] = size - labelCount;
            heads[2 * tile + 3] = labelCount;
        }
    }

    /** For each owner, and one more: where its run starts in a sorted column. */
    private static int[] starts(int[] owners, int count) {
        int[] starts = new int[count + 1];
        for (int owner : owners) {
            starts[owner + 1]++;
        }
        for (int owner = 0; owner < count; owner++) {
            starts[owner + 1] += starts[owner];
        }
        return starts;
    }

    /** The heap that a block takes with tiles of this side, if every label's entry is below {@code mostEntries}. */
    static long bytes(Layout layout, int side, long slots, long labels, int paletteSize, int mostEntries) {
        long tiles = tilesAcross(layout, side, slots);
        return 208 + 8 * (tiles * tiles + slots + paletteSize) + (mostEntries <= 1 << Byte.SIZE ? 9 : 10) * labels;
    }

    /** A region that sees no portal is one empty tile. */
    private static int tilesAcross(Layout layout, int side, long words) {
        return words == 0 ? 1 : layout.region() / side;
    }

    /** The bit of a mask that stands for this cell. */
    static int bit(int cell) {
        return (Cell.y(cell) & 7) << 3 | (Cell.x(cell) & 7);
    }

    long bytes() {
        return bytes;
    }

    int tileAt(int cell) {
        int inside = (1 << tileBits) - 1;
        return (Cell.y(cell) >> cellBits & inside) << tileBits | (Cell.x(cell) >> cellBits & inside);
    }

    long[] words() {
        return words;
    }

    /** The cells that reach the portal of the slot at this index of the words. */
    long mask(int slot) {
        return palette[(int) (words[slot] >> 32)];
    }

    /** The id, above the cell, of the portal of the slot at this index of the words. */
    long portal(int slot) {
        return palette[(int) words[slot]];
    }

    /** Where a tile's words start; they end where the next tile's start. */
    int firstSlot(int tile) {
        return heads[2 * tile] + heads[2 * tile + 1];
    }

    int firstLabel(int tile) {
        return heads[2 * tile + 2] + heads[2 * tile + 1];
    }

    /** The hub of the slot or label at this index of the words. */
    int hub(int tile, int at) {
        return (int) (at < firstLabel(tile) ? portal(at) >> 32 : words[at] >>> hubShift);
    }

    /** The index of a label's slot, or of a slot itself. */
    int slot(int tile, int at) {
        return at < firstLabel(tile) ? at : firstSlot(tile) + ((int) words[at] & placeMask);
    }

    /** The hub label's entry behind the label at this index of the words. */
    int entry(int tile, int label) {
        return entries.get(label - heads[2 * tile + 2], 0);
    }
}
