package dev.waybake.internal.search;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import java.util.ArrayList;
import java.util.List;

/** A lower bound on the cost to the goals that ignores walls, and takes all ground to be as cheap as the cheapest. */
public final class PlainEstimate {
    private final LiveMap map;
    private final Goals goals;
    private final List<Link> links = new ArrayList<>();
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

    public PlainEstimate(LiveMap map, Goals goals) {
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
    public void prepare() {
        if (mapVersion != map.version()) {
            long ends = 2L * map.cheapestGround();
            map.listLinks(links);
            straight = ends * straightLength;
            diagonal = ends * diagonalLength;
        }
        if (mapVersion != map.version() || goalsVersion != goals.version()) {
            includeLinks();
        }
        mapVersion = map.version();
        goalsVersion = goals.version();
    }

    public long from(int cell) {
        long walking = costTo(goals.bounds, cell);
        return walking <= afterEntry ? walking : Math.min(walking, costTo(linkEntries, cell) + afterEntry);
    }

    private void includeLinks() {
        linkEntries.clear();
        afterEntry = Rules.NEVER;
        for (int i = 0; i < links.size(); i++) {
            include(map.from(links.get(i)), map.to(links.get(i)), links.get(i));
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

    private long costTo(Bounds bounds, int cell) {
        return Cell.octile(cell, bounds.nearest(cell), straight, diagonal);
    }
}
