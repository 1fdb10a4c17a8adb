package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Link;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How one chunk differs from the bake for one NPC, whichever edits made it so. Masks have a bit for each cell. */
public final class Patch {
    /** About its size, with its share of the table. */
    static final int BYTES = 700;

    int key;

    /** The cost of a body at each cell that is {@link #priced}. */
    final int[] costs = new int[Chunk.CELLS];

    /** Its stops at each cell. */
    final byte[] stops = new byte[Chunk.CELLS];
    /** Whether any of those differ from the unedited ground's. */
    boolean isFenced;
    /** The cells whose cost or stops are not those of the unedited ground. */
    long changed;

    /** Those of them whose cost is not. */
    long priced;

    /** The changed cells that are cheaper than unedited, were walls, or have lost a stop. */
    long cheaper;

    /** The lowest cost among those. */
    int least;

    /** How many changed cells are ground of another cost than the usual one, or have other stops. */
    int uneven;
    /** How many more cells of ground, and corners of walls, it has than the unedited chunk. */
    int moreGround;

    int moreCorners;

    /** The ends of the changed steps. */
    long stepEnds;

    /** Those of them that are an end of a forbidden move. */
    long banEnds;

    /** The pairs of cells, one of them here, between which a move is banned or the link is changed; in order. */
    final LongList steps = new LongList();

    /** The link that each of those pairs now has. */
    final List<@Nullable Link> links = new ArrayList<>();

    /** Whether any of those links is new or cheaper than baked. */
    boolean hasNewLink;

    /** Whether any of those steps differs from its way back. */
    boolean hasOneWayStep;

    /** The next in its slot of the table, or in the pool. */
    @Nullable
    Patch next;

    /** Its place among the patches that can shorten a route, or -1. */
    int gainIndex = -1;

    /** The cells that differ from the unedited ground in any way. */
    long touched() {
        return changed | stepEnds;
    }

    /** The cells that may differ between two patches of one chunk; null stands for the unedited chunk. */
    static long differences(@Nullable Patch old, @Nullable Patch now) {
        if (old == null || now == null) {
            return (old == null ? 0 : old.touched()) | (now == null ? 0 : now.touched());
        }
        return now.differences(old);
    }

    private long differences(Patch old) {
        long differing = old.stepEnds | stepEnds | (old.priced ^ priced);
        for (long left = old.changed | changed; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            boolean repriced = (priced >>> bit & 1) != 0 && old.costs[bit] != costs[bit];
            differing |= repriced || old.stops[bit] != stops[bit] ? 1L << bit : 0;
        }
        return differing;
    }
}
