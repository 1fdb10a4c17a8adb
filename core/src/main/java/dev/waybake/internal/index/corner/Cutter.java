package dev.waybake.internal.index.corner;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.PackedGrid;

/** Cuts one region's stored tiles into the arrays of a {@link TileBlock}. */
final class Cutter {
    final int[] heads;
    final long[] words;
    final PackedGrid entries;
    final int mostEntries;

    private final int[] slotPatches;
    private final long[] masks;
    private final int[] ids;
    private final int[] xs;
    private final int[] ys;
    private final int[] firstLabel;
    private final int[] labelPatches;
    private final int[] hubs;
    private final long[] distances;
    private final int[] hubLabelEntries;
    private final int lowBits;
    private final int hubShift;
    private int size;
    private int labelCount;

    Cutter(Columns slots, Columns labels, SetFacts set) {
        slotPatches = slots.ints("patches");
        masks = slots.longs("mask");
        ids = slots.ints("portal");
        xs = slots.ints("x");
        ys = slots.ints("y");
        firstLabel = starts(labels.ints("slot"), ids.length);
        labelPatches = labels.ints("patches");
        hubs = labels.ints("hub");
        distances = labels.longs("distance");
        hubLabelEntries = labels.ints("entry");
        lowBits = set.lowBits();
        hubShift = Long.SIZE - set.hubBits();
        int side = set.tileSide();
        int labelCopies = Tiles.copies(side, labelPatches);
        words = new long[2 * Tiles.copies(side, slotPatches) + labelCopies];
        int across = TileBlock.tilesAcross(set.layout(), side, words.length);
        int cuts = Tiles.STORED / side;
        int most = 0;
        for (int entry : hubLabelEntries) {
            most = Math.max(most, entry + 1);
        }
        mostEntries = most;
        heads = new int[2 * across * across + 2];
        entries = new PackedGrid(labelCopies, 1, Math.max(most, 1 << Byte.SIZE));
        int[] firstSlot = starts(slots.ints("tile"), across * across / (cuts * cuts));
        for (int tile = 0; words.length > 0 && tile < across * across; tile++) {
            int column = tile % across;
            int row = tile / across;
            int stored = row / cuts * (across / cuts) + column / cuts;
            int patches = Tiles.patchesOf(side, column % cuts, row % cuts);
            addSlots(firstSlot[stored], firstSlot[stored + 1], patches);
            addLabels(firstSlot[stored], firstSlot[stored + 1], patches);
            heads[2 * tile + 2] = size - labelCount;
            heads[2 * tile + 3] = labelCount;
        }
    }

    private void addSlots(int from, int until, int patches) {
        for (int slot = from; slot < until; slot++) {
            if ((slotPatches[slot] & patches) != 0) {
                words[size++] = masks[slot];
                words[size++] = (long) ids[slot] << 32 | Cell.at(xs[slot], ys[slot]);
            }
        }
    }

    private void addLabels(int from, int until, int patches) {
        int place = 0;
        for (int slot = from; slot < until; slot++) {
            if ((slotPatches[slot] & patches) == 0) {
                continue;
            }
            for (int label = firstLabel[slot]; label < firstLabel[slot + 1]; label++) {
                if ((labelPatches[label] & patches) != 0) {
                    entries.set(labelCount++, 0, hubLabelEntries[label]);
                    words[size++] = (long) hubs[label] << hubShift | distances[label] << lowBits | place;
                }
            }
            place += 2;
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
}
