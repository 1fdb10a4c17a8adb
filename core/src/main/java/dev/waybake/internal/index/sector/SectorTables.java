package dev.waybake.internal.index.sector;

import dev.waybake.internal.space.Rules;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The distances between one sector's portals by moves inside it, and each cell's canonical first move toward each.
 * Distances are in grains. A move is held as its <em>code</em>, which is lower the later the move ranks.
 */
final class SectorTables {
    /** The cost at each place, as they were built from. */
    final int[] costs;
    /** Likewise the stops, if there were any. */
    byte @Nullable [] stops;
    /** For each portal: the distance to it from each portal, or {@link Wave#FAR}. */
    int[][] into = {};
    /** If so, those are also the distances from each portal. */
    boolean isSymmetric;
    /** For each word of portals and each place: the bits of the codes, the lowest first; then those out of reach. */
    long[] planes = {};

    final int codeBits;
    private final SectorGrid grid;

    SectorTables(SectorGrid grid) {
        this.grid = grid;
        costs = new int[grid.span * grid.span];
        codeBits = codeBits(grid.rules);
    }

    static int codeBits(Rules rules) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(rules.count() - 1);
    }

    /** About the heap that one sector takes, with its tables. */
    static long bytes(SectorGrid grid) {
        long places = (long) grid.span * grid.span;
        return grid.rim * (4L * grid.rim + 20) + places * (8 + grid.rim / 8L * (codeBits(grid.rules) + 1)) + 256;
    }

    void resize(LiveSector sector) {
        if (into.length < sector.portals) {
            into = new int[sector.portals + (-sector.portals & 7)][];
            Arrays.setAll(into, portal -> new int[into.length]);
        }
        if (planes.length < firstPlane(sector.words(), 0)) {
            planes = new long[firstPlane(sector.words(), 0)];
        }
    }

    /** Writes the distance from a portal to each portal, and returns the array. */
    int[] outOf(int portal, int portals, int[] out) {
        for (int to = 0; to < portals; to++) {
            out[to] = into[to][portal];
        }
        return out;
    }

    /** Makes them fit no map. */
    void spoil() {
        costs[0] = -1;
    }

    int firstPlane(int word, int place) {
        return (word * costs.length + place) * (codeBits + 1);
    }

    /** Keeps those of some portals toward which a place has the latest move, and returns that move. */
    int follow(int place, long[] portals, int words) {
        int code = 0;
        if (words == 1) {
            long kept = portals[0];
            for (int end = firstPlane(0, place), at = end + codeBits - 1; at >= end; at--) {
                long lower = kept & ~planes[at];
                long none = (lower | -lower) >> 63 ^ -1;
                kept = lower | kept & none;
                code = code << 1 | (int) none & 1;
            }
            portals[0] = kept;
            return grid.rules.rank(grid.offsets.length - 1 - code);
        }
        for (int bit = codeBits - 1; bit >= 0; bit--) {
            long lower = 0;
            for (int word = 0; word < words; word++) {
                lower |= portals[word] & ~planes[firstPlane(word, place) + bit];
            }
            for (int word = 0; word < words && lower != 0; word++) {
                portals[word] &= ~planes[firstPlane(word, place) + bit];
            }
            code = code << 1 | (lower == 0 ? 1 : 0);
        }
        return grid.rules.rank(grid.offsets.length - 1 - code);
    }

    /** Writes the units from a place to each portal that it reaches, and leaves the rest of {@code out} alone. */
    void walkToPortals(LiveSector sector, int place, long[] out) {
        for (int word = 0; word < sector.words(); word++) {
            walk(sector, word, place, sector.open[word] & ~planes[firstPlane(word, place) + codeBits], 0, out);
        }
    }

    /** The canonical ways from one place form a tree, so each of its steps is taken once. */
    private void walk(LiveSector sector, int word, int start, long toward, long spent, long[] out) {
        int place = start;
        long portals = toward;
        long units = spent;
        while (true) {
            int portal = sector.portalAt(place);
            if (portal >> 6 == word && (portals >>> portal & 1) != 0) {
                out[portal] = units;
                portals ^= 1L << portal;
            }
            if (portals == 0) {
                return;
            }
            int first = Long.numberOfTrailingZeros(portals);
            long same = portals;
            int code = 0;
            for (int end = firstPlane(word, place), at = end + codeBits - 1; at >= end; at--) {
                long bit = planes[at] >>> first & 1;
                same &= planes[at] ^ bit - 1;
                code = code << 1 | (int) bit;
            }
            int move = grid.rules.rank(grid.offsets.length - 1 - code);
            long step = grid.rules.legalCost(move, costs, stops, place, grid.span);
            if (same == portals) {
                place += grid.offsets[move];
                units += step;
            } else {
                walk(sector, word, place + grid.offsets[move], same, units + step, out);
                portals ^= same;
            }
        }
    }
}
