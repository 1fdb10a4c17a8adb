package dev.waybake.internal.index.corner;

import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.PackedGrid;

/**
 * One region's tiles in one direction, for corner portals. It is immutable. A tile has <em>slots</em>, the portals that
 * its cells reach directly, and <em>labels</em>, the entries of those portals' hub labels that are best for some cell. A
 * slot's portal is a hub too, and needs no label.
 */
final class TileBlock {
    /** For each tile, and one more: the words of slots, and the labels, that come before it. */
    private final int[] heads;
    /**
     * Two longs a slot: the mask of the cells that reach it, and its id above its cell. Then one long a label: its
     * hub in the top bits, its distance, and its slot's place in the tile in the low bits.
     */
    private final long[] words;
    /** For each label: its index in the hub label of its slot's portal. */
    private final PackedGrid entries;

    private final int cellBits;
    private final int tileBits;
    private final long bytes;

    TileBlock(TableSource source, SetFacts set, int direction, int region) {
        Layout layout = set.layout();
        int side = set.tileSide();
        Cutter cutter = new Cutter(
                source.read(layout.part("slots", direction, region)),
                source.read(layout.part("labels", direction, region)),
                set);
        cellBits = Integer.numberOfTrailingZeros(side);
        tileBits = Integer.numberOfTrailingZeros(tilesAcross(layout, side, cutter.words.length));
        heads = cutter.heads;
        words = cutter.words;
        entries = cutter.entries;
        bytes = bytes(layout, side, (words.length - entries.width()) / 2, entries.width(), cutter.mostEntries);
    }

    /** The heap that a block takes with tiles of this side, so many slots and labels, and hub labels of at most so many entries. */
    static long bytes(Layout layout, int side, long slots, long labels, int mostEntries) {
        long tiles = tilesAcross(layout, side, slots);
        return 192 + 8 * tiles * tiles + 16 * slots + (mostEntries <= 1 << Byte.SIZE ? 9 : 10) * labels;
    }

    /** A region that sees no portal is one empty tile. */
    static int tilesAcross(Layout layout, int side, long words) {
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

    /** Where a tile's words start; they end where the next tile's start. */
    int firstSlot(int tile) {
        return heads[2 * tile] + heads[2 * tile + 1];
    }

    int firstLabel(int tile) {
        return heads[2 * tile + 2] + heads[2 * tile + 1];
    }

    /** The hub label's entry behind the label at this index of the words. */
    int entry(int tile, int label) {
        return entries.get(label - heads[2 * tile + 2], 0);
    }
}
