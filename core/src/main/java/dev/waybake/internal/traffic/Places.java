package dev.waybake.internal.traffic;

import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import org.jspecify.annotations.Nullable;

/** The places where units rest, no two of which overlap. */
final class Places {
    /** How many more cells the flood tries before it is read again. */
    private static final int STRIDE = 32;

    /** A way back counts as at most this many times the way out and a step, which bounds the search for a better place. */
    private static final int DEAREST_RETURN = 4;

    final CellOwners claims;

    /** Whether a place has been given up, so that those who are not on their goals might get nearer. */
    boolean vacated;

    // The flood is kept, since those who gather ask about one cell again and again.
    private @Nullable CellSearch flood;
    private int flooded;
    private long floodedVersion;

    Places(CellOwners claims) {
        this.claims = claims;
    }

    /** Gives a unit a place that is free, or none. */
    void assign(Unit unit, int place) {
        if (unit.place == place) {
            return;
        }
        if (unit.place != Cell.NONE) {
            claims.free(unit, unit.place);
            vacated = true;
        }
        unit.place = place;
        if (place != Cell.NONE) {
            claims.give(unit, place);
        }
    }

    /** Exchanges the places of two units of one size. */
    void exchange(Unit one, Unit other) {
        int place = one.place;
        one.place = other.place;
        other.place = place;
        claims.give(one, one.place);
        claims.give(other, other.place);
    }

    /** Whether a unit that has no place is about to reach its goal, or those who have gathered there. */
    boolean isNearGoal(Unit unit) {
        if (unit.way.size() <= 1) {
            return true;
        }
        Unit owner = claims.otherUnder(unit, unit.way.next());
        return owner != null && (owner.goal == unit.goal || unit.overlaps(unit.goal, owner, owner.place));
    }

    /** Whether all who have a place on a unit's goal are only there for want of their own, which is another. */
    boolean mayTakeGoal(Unit unit) {
        for (int i = 0; i < unit.area(); i++) {
            Unit owner = claims.at(unit.part(unit.goal, i));
            if (owner != null
                    && owner.number != unit.number
                    && (owner.place == owner.goal || (owner.goal == unit.goal && !owner.lost))) {
                return false;
            }
        }
        return true;
    }

    /**
     * The free place that is nearest to a cell by travel, the dearer way counting; among equals the unit's own, or else the nearest to the unit.
     * {@link Cell#NONE} if there is none.
     */
    int nearestFree(Unit unit, int centre) {
        if (claims.otherUnder(unit, centre) == null) {
            return centre;
        }
        CellSearch from = floodFrom(unit.footing, centre);
        while (true) {
            int best = Cell.NONE;
            long least = Rules.NEVER;
            for (int rank = 0; rank < from.count(); rank++) {
                int cell = from.cell(rank);
                if (from.label(rank) <= least && claims.otherUnder(unit, cell) == null) {
                    long remoteness = remoteness(unit.footing, cell, centre, from.label(rank));
                    if (remoteness < least || (remoteness == least && suitsBetter(unit, cell, best))) {
                        best = cell;
                        least = remoteness;
                    }
                }
            }
            if (least < from.frontier() || from.isDone()) {
                return best;
            }
            from.run(STRIDE + from.count() / 2);
        }
    }

    /** The dearer of the way out and the way back, so that a party does not spill over a ledge. */
    private static long remoteness(Footing footing, int cell, int centre, long out) {
        if (footing.map().isSymmetric()) {
            return out;
        }
        long limit = Math.min(
                Rules.NEVER - 1,
                DEAREST_RETURN
                        * Math.min(
                                Rules.NEVER / DEAREST_RETURN,
                                out + footing.map().rules().unit()));
        return Math.max(out, footing.distance(cell, centre, limit));
    }

    private static boolean suitsBetter(Unit unit, int cell, int than) {
        if (cell == unit.place || than == unit.place) {
            return cell == unit.place;
        }
        long farther = unit.footing.apart(cell, unit.cell) - unit.footing.apart(than, unit.cell);
        return farther < 0 || (farther == 0 && cell < than);
    }

    @SuppressWarnings("ReferenceEquality")
    private CellSearch floodFrom(Footing footing, int centre) {
        CellSearch search = footing.router().flood();
        if (search != flood
                || centre != flooded
                || floodedVersion != footing.map().version()) {
            flood = search;
            flooded = centre;
            floodedVersion = footing.map().version();
            search.begin(false);
            search.addSource(centre, 0);
        }
        return search;
    }
}
