package dev.waybake.internal.behaviour;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;

/**
 * Routes into one {@link Range} for a crowd. Each member either asks the search, which holds the goals for all, or
 * reads a flood that spreads from the range for as far as the crowd's size pays for. The flood always grows in the same
 * bands, so no answer depends on who asked before.
 */
public final class Hunt {
    /** About how many cells can be flooded in the time of one look-up over unedited corner portals. */
    private static final int QUICK_LOOKUP = 4;

    /** The same for any other look-up, rounded down to spare memory. */
    private static final int SLOW_LOOKUP = 128;

    private final Walker walker;
    private final Range range;
    private final Flood flood;
    private final long members;
    private long floodedVersion;
    private long mostCells;

    public Hunt(Walker walker, Range range, int members) {
        this.walker = walker;
        this.range = range;
        this.members = members;
        flood = new Flood(walker, true);
    }

    public long distanceFrom(int from) {
        if (range.holds(from)) {
            return 0;
        }
        long flooded = floodTo(from);
        return flooded < Rules.NEVER || isFloodOver() ? flooded : range.aim().distanceFrom(from);
    }

    /** Appends the waypoints that follow {@code from}: all of them, or at least the first move's. */
    public long routeFrom(int from, boolean whole, Waypoints out) {
        if (range.holds(from)) {
            return 0;
        }
        long flooded = floodTo(from);
        if (flooded < Rules.NEVER) {
            for (int next = flood.parent(from); next != Cell.NONE; next = whole ? flood.parent(next) : Cell.NONE) {
                walker.append(next, out);
            }
            return flooded;
        }
        if (isFloodOver()) {
            return Rules.NEVER;
        }
        return whole ? range.aim().routeFrom(from, out) : range.aim().firstLegFrom(from, out);
    }

    /** A cell's distance, or {@link Rules#NEVER} if the flood cannot or may not go that far. */
    private long floodTo(int cell) {
        if (range.survey() != floodedVersion) {
            restart();
        }
        if (mostCells == 0) {
            return Rules.NEVER;
        }
        long distance = flood.distanceAt(cell);
        while (distance >= Rules.NEVER && flood.count() < mostCells && !isFloodOver()) {
            flood.growOneBand();
            distance = flood.distanceAt(cell);
        }
        return distance;
    }

    private boolean isFloodOver() {
        return mostCells > 0 && flood.frontier() >= Rules.NEVER;
    }

    private void restart() {
        floodedVersion = range.survey();
        LiveMap map = walker.map();
        boolean quick = map.isUnedited() && map.tables().evenCost() != 0;
        mostCells = (members - 1) * (quick ? QUICK_LOOKUP : SLOW_LOOKUP);
        IntList entrances = range.entrances();
        // Beside quick look-ups, a flood that serves only part of the crowd is time lost.
        if (entrances.isEmpty() || (quick && map.tables().openCells() > mostCells)) {
            mostCells = 0;
        }
        if (mostCells > 0) {
            flood.begin(entrances.get(0));
            for (int i = 1; i < entrances.size(); i++) {
                flood.addSource(entrances.get(i));
            }
        }
    }
}
