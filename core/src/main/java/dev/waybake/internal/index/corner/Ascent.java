package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.RegionCache;
import dev.waybake.internal.util.IntList;

/**
 * The way between a portal and one of its hubs. All its edges are found before any is copied, since a copy's length
 * cannot be predicted and would hold up the wait for the next edge.
 */
final class Ascent {
    private final RegionCache<LabelBlock> blocks;
    private final int indexBits;
    /** For each edge, from the portal up: its region, and its place in that block. No block is held, so any can be dropped. */
    private final IntList edges = new IntList();

    /** The name of the portal that has been reached. */
    private int portal;
    /** The entry of its label that goes on, or {@link LabelBlock#ARRIVED}. */
    private int entry;

    Ascent(RegionCache<LabelBlock> blocks, int indexBits) {
        this.blocks = blocks;
        this.indexBits = indexBits;
    }

    /** Begins at a portal that is the hub. */
    void stay() {
        edges.clear();
        entry = LabelBlock.ARRIVED;
    }

    /** Begins at the portal on this cell, by an entry of its label. */
    void begin(int cell, int first) {
        edges.clear();
        portal = blocks.regionAt(cell) << indexBits | blocks.at(cell).portalAt(cell);
        entry = first;
    }

    /** Takes two that have begun up to their hub, in turns, so that they wait for memory together. */
    static void meet(Ascent one, Ascent other) {
        while (one.goesOn() && other.goesOn()) {
            one.advance();
            other.advance();
        }
        for (Ascent longer = one.goesOn() ? one : other; longer.goesOn(); ) {
            longer.advance();
        }
    }

    /** Appends the lines from the portal to the hub. */
    void appendWayUp(IntList points) {
        for (int i = 0; i < edges.size(); i += 2) {
            blocks.get(edges.get(i)).appendWayOut(edges.get(i + 1), points);
        }
    }

    /** Appends the lines from the hub to the portal. */
    void appendWayDown(IntList points) {
        for (int i = edges.size() - 2; i >= 0; i -= 2) {
            blocks.get(edges.get(i)).appendWayIn(edges.get(i + 1), points);
        }
    }

    boolean goesOn() {
        return entry != LabelBlock.ARRIVED;
    }

    /** Takes one edge, unless it finds that it is at its hub. */
    void advance() {
        int region = portal >> indexBits;
        LabelBlock block = blocks.get(region);
        int first = block.firstStep(portal & ~(-1 << indexBits));
        int step = block.step(first, entry);
        entry = LabelBlock.nextEntry(step);
        if (step >= 0) {
            int edge = LabelBlock.edge(first, step);
            edges.add(region);
            edges.add(edge);
            portal = block.farEnd(edge);
        }
    }
}
