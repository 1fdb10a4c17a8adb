package dev.waybake.internal.behaviour;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.router.Router;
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
    private final Flood leaving;
    private final CellSet watched = new CellSet();
    /** The target's cell and the line from its hand, which stop an NPC even while it leaves the view. */
    private final CellSet barriers = new CellSet();

    private final CellSet walls = new CellSet();
    private final CellSet taken = new CellSet();
    private final IntIndex ends = new IntIndex();
    private View view = new View();
    private int target;

    public Flank(Walker walker) {
        this.walker = walker;
        leaving = new Flood(walker, false);
    }

    /** Works out what a target sees and where the body would touch it from behind. */
    public void survey(int cell, View looking) {
        target = cell;
        view = looking;
        watched.clear();
        taken.clear();
        ends.clear();
        IntList seen = sight.watched(walker.map(), target, view);
        for (int i = 0; i < seen.size(); i++) {
            watched.add(seen.get(i));
        }
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                int x = Cell.x(target) + dx;
                int y = Cell.y(target) + dy;
                if (view.isBehind(dx, dy) && Geometry.touches(walker.map(), target, x, y)) {
                    walker.addAnchorsOver(x, y, ends);
                }
            }
        }
    }

    /** Chooses the side for the calls that follow, and aims at the ends that are not taken. */
    public void pass(int side) {
        LiveMap map = walker.map();
        barriers.clear();
        walls.copy(watched);
        int x = Cell.x(target);
        int y = Cell.y(target);
        for (int steps = 1; map.cellCost(x, y) != Costs.WALL; steps++) {
            barriers.add(Cell.at(x, y));
            walls.add(Cell.at(x, y));
            if (side == EITHER) {
                break;
            }
            x = Cell.x(target) + view.handX(side * steps);
            y = Cell.y(target) + view.handY(side * steps);
        }
        map.setWalls(walls);
        Router search = walker.search();
        search.clearGoals();
        for (int i = 0; i < ends.size(); i++) {
            int end = ends.key(i);
            if (walker.ground(end) != Costs.WALL && !Geometry.covers(end, walker.size(), taken)) {
                search.addGoal(end);
            }
        }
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
        if (walker.ground(from) != Costs.WALL) {
            return walker.search().routeFrom(from, out);
        }
        raiseBarriers(from);
        int firstExit = findExits(from);
        walker.map().setWalls(walls);
        if (firstExit < 0) {
            return Rules.NEVER;
        }
        int exit = bestExit(firstExit);
        raiseBarriers(from);
        long cost = leaving.appendWayTo(exit, out);
        walker.map().setWalls(walls);
        return Math.min(Rules.NEVER, cost + walker.search().routeFrom(out.last(), out));
    }

    /** An NPC that stands on a barrier may cross it. */
    private void raiseBarriers(int from) {
        if (Geometry.covers(from, walker.size(), barriers)) {
            walker.map().clearWalls();
        } else {
            walker.map().setWalls(barriers);
        }
    }

    /** Floods as far as the nearest cells out of view, and returns the rank of the first, or -1. */
    private int findExits(int from) {
        leaving.begin(from);
        while (leaving.frontier() < Rules.NEVER) {
            int known = leaving.count();
            leaving.growTo(leaving.frontier());
            int exit = nextExit(known);
            if (exit >= 0) {
                return exit;
            }
        }
        return -1;
    }

    private int nextExit(int fromRank) {
        for (int rank = fromRank; rank < leaving.count(); rank++) {
            if (!Geometry.covers(leaving.cell(rank), walker.size(), walls)) {
                return rank;
            }
        }
        return -1;
    }

    /** Of equally near exits, the one with the cheapest way on. */
    private int bestExit(int first) {
        if (nextExit(first + 1) < 0) {
            return first;
        }
        int best = first;
        long least = Rules.NEVER;
        for (int exit = first; exit >= 0; exit = nextExit(exit + 1)) {
            long onward = walker.search().distanceFrom(leaving.cell(exit));
            if (onward < least) {
                least = onward;
                best = exit;
            }
        }
        return best;
    }
}
