package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.LabelCache;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;
import java.util.Arrays;

/**
 * The ways from one tile's cells to hubs, each a linear cost (see {@link Slopes}) with the cells that still need it.
 * Pruning leaves each cell a cheapest way to each hub, unless a higher hub lies on a way that is as cheap.
 */
final class Candidates {
    private final Slopes slopes;
    private final LabelCache cache;
    private final IntList hubs = new IntList();
    private int count;
    private long[] base = new long[1024];
    private long[] needed = new long[base.length];
    private int[] octant = new int[base.length];
    /** For each candidate: what the caller knows it by, and the next one for its hub, or -1. */
    private int[] tag = new int[base.length];

    private int[] next = new int[base.length];
    /** For each hub's number: its first candidate, and the least cost of any that is left. */
    private int[] first = new int[0];

    private long[] least = new long[0];

    Candidates(Slopes slopes, LabelCache cache) {
        this.slopes = slopes;
        this.cache = cache;
    }

    void clear() {
        while (!hubs.isEmpty()) {
            int hub = hubs.pop();
            first[hub] = -1;
            least[hub] = Rules.NEVER;
        }
        count = 0;
    }

    /** Makes room for the cache's hubs and for this many more candidates. */
    void reserve(int more) {
        if (first.length < cache.size()) {
            int known = first.length;
            first = Arrays.copyOf(first, 2 * cache.size());
            least = Arrays.copyOf(least, first.length);
            Arrays.fill(first, known, first.length, -1);
            Arrays.fill(least, known, first.length, Rules.NEVER);
        }
        if (count + more > base.length) {
            base = Arrays.copyOf(base, 2 * (count + more));
            needed = Arrays.copyOf(needed, base.length);
            octant = Arrays.copyOf(octant, base.length);
            tag = Arrays.copyOf(tag, base.length);
            next = Arrays.copyOf(next, base.length);
        }
    }

    void add(int hub, int ofOctant, long cost, long cells, int knownBy) {
        if (first[hub] < 0) {
            hubs.add(hub);
        }
        base[count] = cost;
        needed[count] = cells;
        octant[count] = ofOctant;
        tag[count] = knownBy;
        next[count] = first[hub];
        first[hub] = count++;
    }

    /** Marks, by tag, the patches that need each candidate. Labels of direction {@code opposite} lead down to hubs. */
    void prune(int opposite, int[] needs) {
        for (int i = 0; i < hubs.size(); i++) {
            keepCheapest(hubs.get(i));
        }
        for (int i = 0; i < hubs.size(); i++) {
            long[] label = cache.label(hubs.get(i), opposite);
            reserve(0);
            dropDominated(hubs.get(i), label);
            for (int way = first[hubs.get(i)]; way >= 0; way = next[way]) {
                needs[tag[way]] |= Tiles.patchesOf(needed[way]);
            }
        }
    }

    /** Takes the most promising candidate, strikes from the others what it serves as well, and so on. */
    private void keepCheapest(int hub) {
        int waiting = first[hub];
        int kept = -1;
        while (waiting >= 0) {
            int best = mostPromising(waiting);
            long cells = needed[best];
            needed[best] = 0;
            waiting = strike(waiting, octant[best], base[best], cells);
            needed[best] = cells;
            next[best] = strike(kept, octant[best], base[best], cells);
            kept = best;
            least[hub] = Math.min(least[hub], base[best] + slopes.least(octant[best]));
        }
        first[hub] = kept;
    }

    /** The candidate that is cheapest at the tile's centre, and of those the one that serves most cells. */
    private int mostPromising(int list) {
        int best = list;
        long bestScore = Long.MAX_VALUE;
        for (int i = list; i >= 0; i = next[i]) {
            long score = 2 * base[i] + slopes.least(octant[i]) + slopes.most(octant[i]);
            if (score < bestScore || (score == bestScore && Long.bitCount(needed[i]) > Long.bitCount(needed[best]))) {
                bestScore = score;
                best = i;
            }
        }
        return best;
    }

    private void dropDominated(int hub, long[] label) {
        int hubBits = cache.hubBits;
        int hubMask = cache.hubMask;
        long most = 0;
        for (int i = first[hub]; i >= 0; i = next[i]) {
            most = Math.max(most, base[i] + slopes.most(octant[i]));
        }
        for (long entry : label) {
            int higher = (int) entry & hubMask;
            if (least[higher] + (entry >> hubBits) <= most && higher != hub) {
                for (int i = first[higher]; i >= 0; i = next[i]) {
                    first[hub] = strike(first[hub], octant[i], base[i] + (entry >> hubBits), needed[i]);
                }
                if (first[hub] < 0) {
                    least[hub] = Rules.NEVER;
                    return;
                }
            }
        }
    }

    /**
     * Strikes from a list those of these cells at which this cost is no worse, and returns what is left of the list.
     */
    private int strike(int list, int byOctant, long byBase, long cells) {
        int head = -1;
        int tail = -1;
        for (int i = list; i >= 0; i = next[i]) {
            needed[i] &= ~(cells & slopes.noWorse(byOctant, byBase, octant[i], base[i]));
            if (needed[i] != 0) {
                if (tail < 0) {
                    head = i;
                } else {
                    next[tail] = i;
                }
                tail = i;
            }
        }
        if (tail >= 0) {
            next[tail] = -1;
        }
        return head;
    }
}
