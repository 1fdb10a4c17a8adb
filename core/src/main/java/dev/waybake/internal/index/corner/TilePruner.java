package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.LabelCache;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import java.util.Arrays;

/** Finds the few label entries that a tile needs, among those of all the portals that it sees. */
final class TilePruner {
    private final RegionSight sight;
    private final LabelCache cache;
    private final int direction;
    private final Slopes slopes;
    private final Candidates candidates;
    private final IntList needs = new IntList();
    /** The cells of one view by the heading on which they arrive, and those of one octant by how they can leave. */
    private final long[] arriving = new long[Heading.COUNT];

    private final long[] leaving = new long[Heading.COUNT];

    TilePruner(Slopes slopes, RegionSight sight, LabelCache cache, int direction) {
        this.sight = sight;
        this.cache = cache;
        this.direction = direction;
        this.slopes = slopes;
        candidates = new Candidates(slopes, cache);
    }

    /** For each entry of the label of each of a tile's views, in order: the patches that need it. */
    IntList needsOf(int tile) {
        candidates.clear();
        needs.clear();
        for (int view = sight.firstView(tile); view >= 0; view = sight.nextView(view)) {
            propose(view, sight.origin(tile));
        }
        Arrays.fill(needs.array(), 0, needs.size(), 0);
        candidates.prune(cache.opposite(direction), needs.array());
        return needs;
    }

    /** Proposes the entries of a portal's label, each for the cells from which it does not bend the wrong way. */
    private void propose(int view, int origin) {
        int dx = Cell.x(sight.portal(view)) - Cell.x(origin);
        int dy = Cell.y(sight.portal(view)) - Cell.y(origin);
        splitByHeading(sight.mask(view), dx, dy);
        int portal = cache.numberAt(sight.portal(view));
        long[] label = cache.label(portal, direction);
        int[] headings = cache.headings(portal, direction);
        for (int octant = 0; octant < Heading.STEPS; octant++) {
            int within = 2 * octant + 1;
            int after = (within + 1) % Heading.NONE;
            // The cells on a line between two octants go with the first that has cells of its own.
            if (arriving[within] != 0 || (arriving[within - 1] != 0 && arriving[(within + 14) % Heading.NONE] == 0)) {
                Arrays.fill(leaving, 0);
                admit(within - 1, view);
                admit(within, view);
                admit(after, view);
                admit(Heading.NONE, view);
                propose(label, headings, octant, slopes.base(octant, dx, dy));
            }
        }
        if (arriving[Heading.NONE] != 0) {
            Arrays.fill(leaving, arriving[Heading.NONE]);
            propose(label, headings, 0, slopes.base(0, dx, dy));
        }
        needs.resize(needs.size() + label.length);
    }

    private void propose(long[] entries, int[] headings, int octant, long leg) {
        candidates.reserve(entries.length);
        for (int entry = 0; entry < entries.length; entry++) {
            long cells = leaving[headings[entry]];
            if (cells != 0) {
                long cost = leg + (entries[entry] >> cache.hubBits);
                candidates.add((int) entries[entry] & cache.hubMask, octant, cost, cells, needs.size() + entry);
            }
        }
    }

    private void splitByHeading(long mask, int dx, int dy) {
        Arrays.fill(arriving, 0);
        int last = Tiles.STORED - 1;
        int heading = Heading.of(dx - last, dy);
        if (heading == Heading.of(dx, dy - last)
                && heading == Heading.of(dx, dy)
                && heading == Heading.of(dx - last, dy - last)) {
            arriving[heading] = mask;
            return;
        }
        for (long left = mask; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            arriving[Heading.of(dx - (bit & last), dy - (bit >> 3))] |= 1L << bit;
        }
    }

    /** Moves the cells that arrive on one heading to the headings on which they can leave. */
    private void admit(int in, int view) {
        if (arriving[in] != 0) {
            for (int outs = Heading.tautAfter(in, sight.corners(view)); outs != 0; outs &= outs - 1) {
                leaving[Integer.numberOfTrailingZeros(outs)] |= arriving[in];
            }
            arriving[in] = 0;
        }
    }
}
