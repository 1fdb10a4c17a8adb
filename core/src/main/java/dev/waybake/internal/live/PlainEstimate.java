package dev.waybake.internal.live;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;

/** A lower bound on the cost to the goals that ignores walls, and takes all ground to be as cheap as the cheapest. */
final class PlainEstimate {
    private final LiveMap map;
    private final Goals goals;
    private final Bounds linkEntries = new Bounds();
    /** The least length in which the moves can advance one cell along one axis, and along both. */
    private final long straightLength;

    private final long diagonalLength;
    private long straight;
    private long diagonal;
    /** The least that is left to pay on entering a link. */
    private long afterEntry;

    private long mapVersion = -1;
    private long goalsVersion = -1;

    PlainEstimate(LiveMap map, Goals goals) {
        this.map = map;
        this.goals = goals;
        Rules rules = map.rules();
        long least = Long.MAX_VALUE;
        for (int move = 0; move < rules.count(); move++) {
            least = Math.min(least, rules.length(move) / Math.max(Math.abs(rules.dx(move)), Math.abs(rules.dy(move))));
        }
        boolean custom = rules.moves() == Moves.CUSTOM;
        straightLength = custom ? least : Rules.STRAIGHT;
        diagonalLength = custom ? least : rules.moves() == Moves.EIGHT ? Rules.DIAGONAL : 2 * Rules.STRAIGHT;
    }

    /** Catches up with the map and the goals. */
    void prepare() {
        if (mapVersion != map.version()) {
            long ends = 2L * cheapestGround();
            straight = ends * straightLength;
            diagonal = ends * diagonalLength;
        }
        if (mapVersion != map.version() || goalsVersion != goals.version()) {
            includeLinks();
        }
        mapVersion = map.version();
        goalsVersion = goals.version();
    }

    long from(int cell) {
        long walking = costTo(goals.bounds, cell);
        return walking <= afterEntry ? walking : Math.min(walking, costTo(linkEntries, cell) + afterEntry);
    }

    private void includeLinks() {
        linkEntries.clear();
        afterEntry = Rules.NEVER;
        UsableLinks baked = map.bakedLinks.index;
        for (int i = 0; i < baked.all().size(); i++) {
            Link link = baked.all().get(i);
            include(baked.from(link), baked.to(link), link);
        }
        for (int p = 0; p < map.patches.gains.size(); p++) {
            Patch patch = map.patches.gains.get(p);
            for (int i = 0; patch.hasNewLink && i < patch.links.size(); i++) {
                Link link = patch.links.get(i);
                if (link != null) {
                    include(baked.from(link), baked.to(link), link);
                }
            }
        }
    }

    /** Leaves out a link that is no quicker than walking over open ground. */
    private void include(int from, int to, Link link) {
        long cost = map.rules().cost(link);
        if (cost < Cell.octile(from, to, straight, diagonal)) {
            linkEntries.include(from);
            afterEntry = Math.min(afterEntry, cost + costTo(goals.bounds, to));
        }
    }

    private int cheapestGround() {
        int least = map.unedited.cheapest();
        for (int p = 0; p < map.patches.gains.size(); p++) {
            least = Math.min(least, map.patches.gains.get(p).least);
        }
        return least;
    }

    private long costTo(Bounds bounds, int cell) {
        return Cell.octile(cell, bounds.nearest(cell), straight, diagonal);
    }
}
