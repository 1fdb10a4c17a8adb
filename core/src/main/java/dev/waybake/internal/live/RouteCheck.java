package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Stops;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;

/** Holds routes against a live map. A step is <em>touched</em> if a cell that it rests on differs from the bake. */
public final class RouteCheck {
    private final LiveMap map;
    private final LiveSpace edges;

    public RouteCheck(LiveMap map, LiveSpace edges) {
        this.map = map;
        this.edges = edges;
    }

    /** Whether no step of the route is touched. */
    public boolean isUntouched(Waypoints route) {
        return lastTouch(route) == Cell.NONE;
    }

    /**
     * Whether every step from this waypoint on is legal. If it was so on the baked map, only touched legs are walked.
     */
    public boolean isWalkable(Waypoints route, int first, boolean legalWhenBaked) {
        for (int i = first + 1; i < route.count(); i++) {
            if (!(legalWhenBaked && lastTouch(route, i) == Cell.NONE) && !isWalkable(route, i)) {
                return false;
            }
        }
        return map.isGround(route.cell(first));
    }

    /** The cell that the last touched step leaves, or {@code Cell.NONE}. */
    public int lastTouch(Waypoints route) {
        int touch = Cell.NONE;
        for (int i = route.count() - 1; i > 0 && touch == Cell.NONE; i--) {
            touch = lastTouch(route, i);
        }
        return touch;
    }

    private int lastTouch(Waypoints route, int leg) {
        int from = route.cell(leg - 1);
        int to = route.cell(leg);
        Link link = map.permits.differ() ? route.link(leg) : null;
        if (link != null && map.permits.denies(link)) {
            return from;
        }
        if (!map.patches.bounds.meets(from, to) && !map.walls.bounds.meets(from, to) && !map.unedited.isRepriced()) {
            return Cell.NONE;
        }
        if (route.leg(leg) >= Waypoints.JUMP) {
            return differs(from) || differs(to) ? from : Cell.NONE;
        }
        int dx = Cell.x(to) - Cell.x(from);
        int dy = Cell.y(to) - Cell.y(from);
        int slanted = Math.min(Math.abs(dx), Math.abs(dy));
        int bend = from + slanted * Cell.offset(Integer.signum(dx), Integer.signum(dy));
        int touch = lastTouchInLine(bend, to);
        return touch != Cell.NONE ? touch : lastTouchInLine(from, bend);
    }

    /** Goes back along a line a chunk's side at a time, and looks at single steps only near a patch. */
    private int lastTouchInLine(int from, int to) {
        int across = Integer.signum(Cell.x(to) - Cell.x(from));
        int down = Cell.offset(0, Integer.signum(Cell.y(to) - Cell.y(from)));
        boolean slants = across != 0 && down != 0;
        int end = to;
        for (int left = Cell.steps(from, to); left > 0; left -= Chunk.SIDE) {
            int steps = Math.min(left, Chunk.SIDE);
            int start = end - steps * (across + down);
            if (mayDiffer(start)
                    || mayDiffer(end)
                    || (slants && (mayDiffer(start + steps * across) || mayDiffer(start + steps * down)))) {
                for (int cell = end; cell != start; ) {
                    int before = cell - across - down;
                    if (differs(cell)
                            || differs(before)
                            || (slants && (differs(cell - across) || differs(cell - down)))) {
                        return before;
                    }
                    cell = before;
                }
            }
            end = start;
        }
        return Cell.NONE;
    }

    private boolean mayDiffer(int cell) {
        return map.patches.at(cell) != null || map.walls.maskOf(Chunk.keyOf(cell)) != 0 || map.unedited.isRepriced();
    }

    private boolean differs(int cell) {
        Patch patch = map.patches.at(cell);
        if (map.walls.stops(cell) || (patch != null && (patch.touched() >>> Chunk.bitOf(cell) & 1) != 0)) {
            return true;
        }
        int x = Cell.x(cell);
        int y = Cell.y(cell);
        return map.unedited.isRepriced() && map.cost(x, y) != map.baked.cost(x, y);
    }

    private boolean isWalkable(Waypoints route, int leg) {
        int from = route.cell(leg - 1);
        int to = route.cell(leg);
        int kind = route.leg(leg);
        if (kind == Waypoints.LINK) {
            return map.isGround(from) && map.isGround(to) && map.link(from, to) != null;
        }
        if (kind == Waypoints.JUMP) {
            return canMove(from, to);
        }
        boolean inKnightLeap = kind != Waypoints.WALK && map.rules().moves() == Moves.KNIGHT;
        for (int cell = from; cell != to; cell = Cell.toward(cell, to)) {
            if (inKnightLeap ? !canStepStraight(cell, Cell.toward(cell, to)) : !canMove(cell, Cell.toward(cell, to))) {
                return false;
            }
        }
        return !inKnightLeap || !isInBannedLeap(route, leg);
    }

    private boolean isInBannedLeap(Waypoints route, int leg) {
        int start = leg - 1;
        while (route.leg(start) == Waypoints.MID_LEAP) {
            start--;
        }
        int end = leg;
        while (route.leg(end) == Waypoints.MID_LEAP) {
            end++;
        }
        return map.bansMove(route.cell(start), route.cell(end));
    }

    private boolean canStepStraight(int from, int to) {
        int step = Stops.straight(Cell.x(to) - Cell.x(from), Cell.y(to) - Cell.y(from));
        return map.isGround(to) && (map.stops(Cell.x(from), Cell.y(from)) >> step & 1) == 0;
    }

    private boolean canMove(int from, int to) {
        int move = map.moveBetween(from, to);
        return move >= 0 && edges.moveCost(from, move) < Rules.NEVER;
    }
}
