package dev.waybake.internal.behaviour;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Costs;

/** Unseen routes that end behind one target. It leaves temporary walls on the map. */
public final class Flank {
    /** Pass on the target's left, so the line from its right hand is closed. */
    public static final int LEFT = 1;

    public static final int RIGHT = -1;
    public static final int EITHER = 0;

    private final Walker walker;
    private final Sight sight = new Sight();
    private final GoalList goals;
    private final CellSet watched = new CellSet();
    /** The blocked cells, the target's and the line from its hand, which stop an NPC even while it leaves the view. */
    private final CellSet barriers = new CellSet();

    private final CellSet blocked = new CellSet();
    private final CellSet walls = new CellSet();
    private final CellSet taken = new CellSet();
    private final IntIndex ends = new IntIndex();
    /** The equally near cells out of view. */
    private final IntList exits = new IntList();

    private View view = new View();
    private int target;

    public Flank(Walker walker) {
        this.walker = walker;
        goals = walker.newGoals();
    }

    /** Works out what a target sees and where the body would touch it from behind, on a map with no temporary walls. */
    public void survey(int cell, View looking) {
        target = cell;
        view = looking;
        watched.clear();
        blocked.clear();
        taken.clear();
        ends.clear();
        IntList seen = sight.watched(walker.map(), target, view);
        for (int i = 0; i < seen.size(); i++) {
            watched.add(seen.get(i));
        }
        Plane plane = walker.plane();
        for (int y = Cell.y(target) - 1; y <= Cell.y(target) + 1; y++) {
            for (int x = Cell.x(target) - 1; x <= Cell.x(target) + 1; x++) {
                if (Geometry.touches(walker.map(), target, x, y)
                        && view.isBehind(
                                plane, plane.across(target, Cell.at(x, y)), plane.down(target, Cell.at(x, y)))) {
                    walker.addAnchorsOver(x, y, ends);
                }
            }
        }
    }

    /** More walls, for the caller to fill after each survey. */
    public CellSet blocked() {
        return blocked;
    }

    /** Takes the cells under a body here out of them. */
    public void unblock(int anchor) {
        for (int j = 0; j < walker.size(); j++) {
            for (int i = 0; i < walker.size(); i++) {
                if (blocked.contains(anchor + Cell.offset(i, j))) {
                    blocked.toggle(anchor + Cell.offset(i, j));
                }
            }
        }
    }

    /** All that routes by the chosen side keep off. */
    public CellSet walls() {
        return walls;
    }

    /** Chooses the side for the calls that follow, and aims at the ends that are not taken. */
    public void pass(int side) {
        LiveMap map = walker.map();
        barriers.copy(blocked);
        walls.copy(watched);
        for (int chunk = 0; chunk < blocked.chunks(); chunk++) {
            walls.addAll(blocked.key(chunk), blocked.mask(chunk));
        }
        int cell = target;
        for (int steps = 1; cell != Cell.NONE; steps++) {
            barriers.add(cell);
            walls.add(cell);
            cell = side == EITHER ? Cell.NONE : nextFromHand(cell, side, steps);
        }
        map.walls().set(walls);
        goals.clear();
        for (int i = 0; i < ends.size(); i++) {
            int end = ends.key(i);
            if (walker.ground(end) != Costs.WALL && !Geometry.covers(end, walker.size(), taken)) {
                goals.add(end);
            }
        }
    }

    /** The cell after this one on the line from the target's hand; {@link Cell#NONE} if a wall or a fence ends the line. */
    private int nextFromHand(int cell, int hand, int steps) {
        Plane plane = walker.plane();
        int x = Cell.x(target) + view.handX(hand * steps);
        int y = Cell.y(target) + view.handY(hand * steps);
        if (plane.isHexagonal()) {
            int side = view.sideAlongHand(plane, hand, plane.across(target, cell), plane.down(target, cell));
            x = plane.x(plane.fineX(cell) + plane.stepX(side));
            y = plane.y(plane.fineY(cell) + plane.stepY(side));
        }
        LiveMap map = walker.map();
        return map.cellCost(x, y) == Costs.WALL || Fences.part(map, cell, Cell.at(x, y)) ? Cell.NONE : Cell.at(x, y);
    }

    /** Keeps later routes from ending where they would overlap a body at this cell. */
    void take(int end) {
        for (int j = 0; j < walker.size(); j++) {
            for (int i = 0; i < walker.size(); i++) {
                taken.add(end + Cell.offset(i, j));
            }
        }
    }

    /** Appends the waypoints that follow {@code from}, and returns the cost or {@link Rules#NEVER}. */
    public long routeFrom(int from, Waypoints out) {
        Router router = walker.search().aim(goals);
        if (walker.ground(from) != Costs.WALL) {
            return router.routeFrom(from, out);
        }
        raiseBarriers(from);
        findExits(from);
        walker.map().walls().set(walls);
        if (exits.isEmpty()) {
            return Rules.NEVER;
        }
        int exit = bestExit();
        raiseBarriers(from);
        long cost = router.flood().appendWayTo(exit, out);
        walker.map().walls().set(walls);
        return Math.min(Rules.NEVER, cost + router.routeFrom(exit, out));
    }

    /** An NPC that stands on the target or on that line may cross them. */
    private void raiseBarriers(int from) {
        if (Geometry.covers(from, walker.size(), barriers)) {
            walker.map().walls().set(blocked);
        } else {
            walker.map().walls().set(barriers);
        }
    }

    /** Floods as far as the nearest cells out of view. */
    private void findExits(int from) {
        CellSearch leaving = walker.search().flood();
        leaving.begin(false);
        leaving.addSource(from, 0);
        exits.clear();
        for (int rank = 0; !leaving.isDone() && (exits.isEmpty() || leaving.frontier() <= nearest(leaving)); ) {
            leaving.growTo(leaving.frontier());
            for (; rank < leaving.count(); rank++) {
                if (!Geometry.covers(leaving.cell(rank), walker.size(), walls)) {
                    exits.add(leaving.cell(rank));
                }
            }
        }
        long nearest = nearest(leaving);
        int kept = 0;
        for (int i = 0; i < exits.size(); i++) {
            exits.set(kept, exits.get(i));
            kept += leaving.at(exits.get(i)) == nearest ? 1 : 0;
        }
        exits.resize(kept);
    }

    private long nearest(CellSearch leaving) {
        long nearest = Rules.NEVER;
        for (int i = 0; i < exits.size(); i++) {
            nearest = Math.min(nearest, leaving.at(exits.get(i)));
        }
        return nearest;
    }

    /** Of equally near exits, the one with the cheapest way on. */
    private int bestExit() {
        int best = exits.get(0);
        long least = Rules.NEVER;
        for (int i = 0; exits.size() > 1 && i < exits.size(); i++) {
            long onward = walker.search().distanceFrom(exits.get(i));
            if (onward < least) {
                least = onward;
                best = exits.get(i);
            }
        }
        return best;
    }
}
