package dev.waybake.internal.traffic;

import dev.waybake.internal.behaviour.Geometry;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/** Gives units their ways, round those that hold their ground, and their places once they are near their goals. */
final class Guide {
    /** A way of fewer moves is planned anew when its goal moves. */
    private static final int SHORT = 16;

    /** A stale unit checks so many moves of its way, once in so many steps, lest it march up to a new wall. */
    private static final int LOOKOUT_MOVES = 48;

    private static final int LOOKOUT_STEPS = 16;

    private final Roster roster;
    private final Places places;
    private final Waypoints route = new Waypoints();
    private final IntList moves = new IntList();

    Guide(Roster roster) {
        this.roster = roster;
        places = roster.places;
    }

    /** Gives a unit another goal. */
    void send(Unit unit, int goal) {
        boolean trails = unit.place == Cell.NONE
                && !unit.lost
                && unit.way.size() > SHORT
                && unit.footing.cost(unit.goal, goal) < Rules.NEVER;
        unit.goal = goal;
        if (trails) {
            // From afar, a target's own step hardly changes the route to it.
            unit.way.extend(goal);
            unit.fewest++;
            roster.markStale(unit);
        } else {
            places.assign(unit, Cell.NONE);
            unit.lost = false;
            unit.stalled = 0;
            plan(unit);
            unit.fewest = unit.way.size();
        }
    }

    /** Makes a unit's own cell its goal and its place, whoever else had that. */
    void pin(Unit unit) {
        unit.goal = unit.cell;
        unit.lost = false;
        unit.barred = false;
        unit.way.clear();
        takeGoal(unit);
    }

    /** Works out anew whether the unit can reach its goal, where it will rest, and its way there. */
    void plan(Unit unit) {
        unit.stale = false;
        if (unit.holds) {
            return;
        }
        boolean wasLost = unit.lost;
        boolean wasPlaced = unit.place != Cell.NONE;
        unit.lost = !lead(unit, unit.goal);
        if (unit.lost) {
            boolean staysPut = wasLost && wasPlaced && lead(unit, unit.place);
            if (!staysPut) {
                settleNear(unit, unit.cell);
            }
        } else if ((wasPlaced && !wasLost) || unit.way.isEmpty() || isHeld(unit, unit.goal)) {
            settle(unit);
        } else {
            places.assign(unit, Cell.NONE);
        }
        if (wasLost != unit.lost) {
            unit.fewest = unit.way.size();
            unit.stalled = 0;
        }
        roster.wake(unit);
    }

    /** Before a step: makes sure that the unit's next move is legal, and finds it a place if it is time. */
    void prepare(Unit unit) {
        Way way = unit.way;
        if (unit.stale && (way.isEmpty() || isBarredAhead(unit))) {
            plan(unit);
        }
        if (unit.place == Cell.NONE && !unit.lost && places.isNearGoal(unit)) {
            settle(unit);
        }
        if (unit.place != Cell.NONE && !way.isEmpty()) {
            relieve(unit, roster.bodies.otherUnder(unit, way.next()));
        }
    }

    private boolean isBarredAhead(Unit unit) {
        boolean looksOut = (roster.clock / Unit.TICKS + unit.number) % LOOKOUT_STEPS == 0;
        int moves = looksOut ? Math.min(LOOKOUT_MOVES, unit.way.size()) : 1;
        int from = unit.cell;
        for (int move = 0; move < moves; move++) {
            int next = move == 0 ? unit.way.next() : unit.way.at(move);
            if (unit.footing.cost(from, next) >= Rules.NEVER || isHeld(unit, next)) {
                return true;
            }
            from = next;
        }
        return false;
    }

    /** Rather than push past one of its own party that rests, a unit takes that one's place and sends it on. */
    @SuppressWarnings("ReferenceEquality")
    private void relieve(Unit unit, @Nullable Unit ahead) {
        if (ahead != null
                && ahead.goal == unit.goal
                && ahead.footing == unit.footing
                && ahead.isResting()
                && !(ahead.holds || ahead.lost || unit.lost)
                && (ahead.cell == unit.way.next()
                        || unit.footing.apart(ahead.cell, unit.place) < unit.footing.apart(unit.cell, unit.place))) {
            places.exchange(unit, ahead);
            leadToPlace(unit);
            leadToPlace(ahead);
            ahead.fewest = ahead.way.size();
            roster.wake(ahead);
        }
    }

    private void settle(Unit unit) {
        if (!places.mayTakeGoal(unit)) {
            boolean first = unit.place == Cell.NONE;
            settleNear(unit, unit.goal);
            unit.fewest = first ? unit.way.size() : unit.fewest;
            return;
        }
        takeGoal(unit);
        if (unit.way.end(unit.cell) != unit.goal) {
            leadToPlace(unit);
        }
    }

    private void takeGoal(Unit unit) {
        for (Unit owner = places.claims.otherUnder(unit, unit.goal);
                owner != null;
                owner = places.claims.otherUnder(unit, unit.goal)) {
            places.assign(owner, Cell.NONE);
            owner.way.clear();
            roster.markStale(owner);
            roster.wake(owner);
        }
        places.assign(unit, unit.goal);
    }

    private void settleNear(Unit unit, int centre) {
        places.assign(unit, unit.footing.map().isGround(centre) ? places.nearestFree(unit, centre) : Cell.NONE);
        leadToPlace(unit);
    }

    private void leadToPlace(Unit unit) {
        if (unit.place == Cell.NONE || !lead(unit, unit.place)) {
            places.assign(unit, Cell.NONE);
            unit.way.clear();
            unit.lost = true;
        }
    }

    /** Gives the unit a way to a cell, and says whether there is one. */
    private boolean lead(Unit unit, int to) {
        unit.barred = false;
        if (!find(unit.footing.router(), unit.cell, to)) {
            return false;
        }
        unit.way.follow(moves);
        if (isHeldAnywhere(unit)) {
            unit.barred = !find(unit.footing.around(roster.held, roster.heldVersion), unit.cell, to);
            if (!unit.barred) {
                unit.way.follow(moves);
            }
        }
        return true;
    }

    private boolean find(Router router, int from, int to) {
        route.clear();
        route.add(from);
        boolean found = router.map().isGround(from)
                && router.map().isGround(to)
                && (from == to || router.route(from, to, route) < Rules.NEVER);
        if (found) {
            route.listMoves(moves);
        }
        return found;
    }

    private boolean isHeldAnywhere(Unit unit) {
        for (int move = 0; roster.holders > 0 && move < unit.way.size(); move++) {
            if (isHeld(unit, unit.way.at(move))) {
                return true;
            }
        }
        return false;
    }

    private boolean isHeld(Unit unit, int anchor) {
        return roster.holders > 0 && Geometry.covers(anchor, unit.size, roster.held);
    }
}
