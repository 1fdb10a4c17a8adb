package dev.waybake.internal.search;

import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/** Some links that are quicker than walking over open ground, as a {@link PlainEstimate} needs them. */
final class Shortcuts {
    final Bounds entries = new Bounds();
    final Bounds exits = new Bounds();

    // Each link, unless there are many.
    final IntList from = new IntList();
    final IntList to = new IntList();
    final LongList costs = new LongList();

    long cheapest = Rules.NEVER;

    /** No link costs less than this share of the walk that it saves. */
    double share = 1;

    boolean areMany() {
        return from.size() > PlainEstimate.FEW_LINKS;
    }

    void clear() {
        entries.clear();
        exits.clear();
        from.clear();
        to.clear();
        costs.clear();
        share = 1;
        cheapest = Rules.NEVER;
    }

    void add(int entry, int exit, long cost) {
        entries.include(entry);
        exits.include(exit);
        cheapest = Math.min(cheapest, cost);
        if (!areMany()) {
            from.add(entry);
            to.add(exit);
            costs.add(cost);
        }
    }

    void addAll(Shortcuts others) {
        share = Math.min(share, others.share);
        for (int i = 0; i < others.from.size(); i++) {
            add(others.from.get(i), others.to.get(i), others.costs.get(i));
        }
        if (others.areMany()) {
            add(others.entries.first(), others.exits.first(), others.cheapest);
            add(others.entries.last(), others.exits.last(), others.cheapest);
        }
    }
}
