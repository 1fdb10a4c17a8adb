package dev.waybake.internal.behaviour;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Costs;

/**
 * Steers knight leaps from side to side of a {@link Spine}. When no leap fits it walks back onto the spine, taking back
 * leaps until it can, so it always arrives; and it never rejoins at more than twice the spine's cost plus a little.
 * Every cell is nearer the goal than the start is, so it also arrives if it is asked again at any of them.
 */
public final class Weave {
    /** The cost beyond twice the spine's that it may run up, in cells. */
    private static final double SLACK = 5;

    /** A leap may cost at most this many of the spine's steps. */
    private static final double DEAR = 3.5;

    /** The least progress of a leap along the spine, in cells. */
    private static final double FORWARD = 0.6;

    /** What a cell of swing is worth beside a cell of progress: just under 1, so that the longer stride wins ties. */
    private static final double LEAN = 0.95;

    /** It turns back when it is within this of the width, since one more leap would hardly fit. */
    private static final double TURN = 1.5;

    /** The least swing that counts, in cells. */
    private static final double SWING = 0.5;

    /** A straight piece shorter than this says too little about the heading. */
    private static final int SHORT = 6;

    private final Walker walker;
    private final Spine spine;
    private final Line line;
    private final Waypoints shortest = new Waypoints();
    private final double[] scores = new double[Leaps.COUNT];
    /** For each leap since the spine was left: the waypoint count and the spine's index before it. */
    private final IntList marks = new IntList();

    private final LongList markedCosts = new LongList();
    /** For each step of the leap being tried: its cell, and the index of the spine's cell beside that. */
    private final int[] leapCells = new int[Leaps.STEPS];

    private final int[] leapIndexes = new int[Leaps.STEPS];

    private Trail trail = new Trail();
    private double width;
    private long widthSquare;
    private long slack;
    private int runEnd;
    /** The index of the spine's cell that the NPC is beside. */
    private int beside;

    private int side;
    private int leapsOnSide;
    private long spent;
    /** The last leap ended at least this much nearer the goal than the start. */
    private long lead;

    private double alongX;
    private double alongY;

    public Weave(Walker walker) {
        this.walker = walker;
        line = new Line(walker);
        spine = new Spine(walker, SHORT);
    }

    /** Appends the waypoints that follow {@code from}, and returns the cost or {@link Rules#NEVER}. */
    public long route(int from, int to, double swing, Waypoints out) {
        if (walker.isKnight()) {
            return walker.search().route(from, to, out);
        }
        shortest.clear();
        shortest.add(from);
        if (walker.search().route(from, to, shortest) >= Rules.NEVER) {
            return Rules.NEVER;
        }
        trail = spine.read(shortest);
        width = swing;
        widthSquare = Geometry.square(swing);
        slack = walker.span(SLACK, Math.min(Costs.ONE, walker.ground(from)));
        side = 1;
        leapsOnSide = 0;
        spent = 0;
        runEnd = -1;
        beside = 0;
        while (true) {
            if (beside > runEnd) {
                runEnd = spine.straightenRun(beside);
            }
            int stuck = beside < runEnd ? leapAndRejoin(out) : beside;
            do {
                if (beside == trail.size() - 1) {
                    return spent;
                }
                spent += walker.edges().append(trail.cell(++beside), out);
            } while (beside < stuck);
        }
    }

    /** Leaps while it can and returns to the spine. Gives the index that it got as far as. */
    private int leapAndRejoin(Waypoints out) {
        marks.clear();
        markedCosts.clear();
        lead = trail.cost(beside);
        do {
            marks.add(out.count());
            marks.add(beside);
            markedCosts.add(spent);
        } while (leap(out));
        int stuck = beside;
        while (true) {
            beside = marks.pop();
            out.truncate(marks.pop());
            spent = markedCosts.get(marks.size() / 2);
            if (marks.isEmpty() || rejoin(out)) {
                return stuck;
            }
        }
    }

    /** Appends the leap that best heads for the current side, if any fits. */
    private boolean leap(Waypoints out) {
        int from = out.last();
        int lineStart = spine.lineStart(beside);
        int lineEnd = spine.lineEnd(beside);
        double length = Math.sqrt(apart(lineStart, lineEnd));
        alongX = (Cell.x(lineEnd) - Cell.x(lineStart)) / length;
        alongY = (Cell.y(lineEnd) - Cell.y(lineStart)) / length;
        double off = aside(Cell.x(from) - Cell.x(lineStart), Cell.y(from) - Cell.y(lineStart));
        if (side * off >= Math.max(width - TURN, SWING)) {
            side = -side;
        }
        int end = trail.cell(runEnd);
        boolean ending = runEnd - beside <= Leaps.STEPS;
        double room = forward(Cell.x(end) - Cell.x(from), Cell.y(end) - Cell.y(from)) + FORWARD;
        for (int leap = 0; leap < Leaps.COUNT; leap++) {
            double forward = forward(Leaps.dx(leap), Leaps.dy(leap));
            double swing = side * aside(Leaps.dx(leap), Leaps.dy(leap));
            boolean closesIn = forward <= room && swing > 0 && side * off + swing < TURN;
            boolean fits = forward >= FORWARD && (closesIn || !ending);
            scores[leap] = fits ? forward + LEAN * swing : Double.NEGATIVE_INFINITY;
        }
        for (int leap = takeBest(); leap >= 0; leap = takeBest()) {
            if (tryLeap(leap, off, out)) {
                // A leap that gains little shows that there is no more room on this side.
                side = side * aside(Leaps.dx(leap), Leaps.dy(leap)) < SWING ? -side : side;
                return true;
            }
        }
        return false;
    }

    private int takeBest() {
        int best = 0;
        for (int leap = 1; leap < Leaps.COUNT; leap++) {
            best = scores[leap] > scores[best] ? leap : best;
        }
        boolean any = scores[best] > Double.NEGATIVE_INFINITY;
        scores[best] = Double.NEGATIVE_INFINITY;
        return any ? best : -1;
    }

    /** Appends a leap in the best order that fits, if any does. */
    private boolean tryLeap(int leap, double off, Waypoints out) {
        int from = out.last();
        if (walker.map().cost(Cell.x(from) + Leaps.dx(leap), Cell.y(from) + Leaps.dy(leap)) == Costs.WALL) {
            return false;
        }
        double landing = off + aside(Leaps.dx(leap), Leaps.dy(leap));
        int first = bestOrder(leap, off + landing);
        for (int attempt = 0; attempt < Leaps.STEPS; attempt++) {
            int order = first == 0 ? attempt : (first + Leaps.STEPS - attempt) % Leaps.STEPS;
            boolean spur =
                    from + Cell.offset(Leaps.stepX(leap, order, 0), Leaps.stepY(leap, order, 0)) == cameFrom(out);
            long cost = spur ? Rules.NEVER : Leaps.cost(walker, from, leap, order);
            int index = cost < Rules.NEVER ? beside : -1;
            int here = from;
            for (int step = 0; step < Leaps.STEPS && index >= 0; step++) {
                here += Cell.offset(Leaps.stepX(leap, order, step), Leaps.stepY(leap, order, step));
                index = follow(index, here);
                leapCells[step] = here;
                leapIndexes[step] = index;
            }
            if (index >= 0 && cost <= allowance(index) && !isDear(cost, index) && gainsGround(from)) {
                Leaps.append(walker, leap, order, out);
                leapsOnSide = off * landing > 0 ? leapsOnSide + 1 : 0;
                spent += cost;
                beside = index;
                return true;
            }
        }
        return false;
    }

    /** Whether each cell of the legal leap that was tried last is known to be nearer the goal than the start of the route is. */
    private boolean gainsGround(int from) {
        long least = lead;
        int here = from;
        for (int step = 0; step < Leaps.STEPS; step++) {
            int next = leapCells[step];
            int index = leapIndexes[step];
            least = Math.max(0, least - walker.moveCost(next, here));
            for (int ahead = index; least <= 0 && ahead <= Math.min(runEnd, index + Leaps.STEPS); ahead++) {
                least = trail.cost(ahead) - line.walk(next, trail.cell(ahead), trail.cost(ahead));
            }
            if (least <= 0) {
                return false;
            }
            here = next;
        }
        lead = least;
        return true;
    }

    /**
     * The order that rounds the S: sideways in the middle if the leap runs along the line, else the one that bulges
     * out. Once a swing has run long, it is the one that cuts in.
     */
    private int bestOrder(int leap, double outward) {
        double sideways = aside(Leaps.stepX(leap, 0, 0), Leaps.stepY(leap, 0, 0));
        double ahead = aside(Leaps.stepX(leap, 2, 0), Leaps.stepY(leap, 2, 0));
        boolean overdue = leapsOnSide >= width;
        if (!overdue && Math.abs(ahead) < SWING / 2) {
            return 1;
        }
        return (sideways - ahead) * (overdue ? side : outward) > 0 ? 0 : 2;
    }

    /** Whether a leap strays onto dearer ground than the spine's, such as the swamp beside a road. */
    private boolean isDear(long cost, int index) {
        long leaving = trail.cost(Math.min(runEnd, beside + 1)) - trail.cost(Math.min(runEnd - 1, beside));
        long arriving = index > beside ? trail.cost(index) - trail.cost(index - 1) : 0;
        return (double) cost > DEAR * (double) Math.max(leaving, arriving);
    }

    /** Walks straight to a cell of the spine, if that is legal, within the width and cheap enough. */
    private boolean rejoin(Waypoints out) {
        int from = out.last();
        if (from == trail.cell(beside)) {
            return beside == runEnd || cameFrom(out) != trail.cell(beside + 1);
        }
        for (int index = Math.min(runEnd, beside + Cell.steps(from, trail.cell(beside))); index >= beside; index--) {
            int to = trail.cell(index);
            int steps = line.steps(from, to);
            int near = line.walk(from, to, allowance(index)) < Rules.NEVER ? beside : -1;
            if (near >= 0
                    && steps > 0
                    && (line.cell(1) == cameFrom(out) || line.cost(steps) - line.cost(1) >= trail.cost(index))) {
                continue;
            }
            for (int step = 1; step < steps && near >= 0; step++) {
                near = follow(near, line.cell(step));
            }
            if (near >= 0) {
                for (int step = 1; step <= steps; step++) {
                    spent += walker.edges().append(line.cell(step), out);
                }
                beside = index;
                return true;
            }
        }
        return false;
    }

    /** The cell before the last, which the next step must not go back to. */
    private static int cameFrom(Waypoints out) {
        int before = out.cell(Math.max(0, out.count() - 2));
        int dx = Cell.x(before) - Cell.x(out.last());
        int dy = Cell.y(before) - Cell.y(out.last());
        int steps = Math.max(1, Cell.steps(before, out.last()));
        return out.last() + Cell.offset(dx / steps, dy / steps);
    }

    /** Moves an index along the spine while that brings it no farther from a cell; -1 if it ends beyond the width. */
    private int follow(int index, int cell) {
        int at = index;
        long apart = apart(trail.cell(at), cell);
        // Looking two cells ahead gets past the outer corners of a staircase.
        for (int next = at + 1; next <= Math.min(runEnd, at + 2); next++) {
            long nextApart = apart(trail.cell(next), cell);
            if (nextApart <= apart) {
                at = next;
                apart = nextApart;
            }
        }
        return apart <= widthSquare ? at : -1;
    }

    /** {@link Plane#apart} for squares alone, which makes a weave a tenth quicker. */
    private static int apart(int one, int other) {
        int dx = Cell.x(one) - Cell.x(other);
        int dy = Cell.y(one) - Cell.y(other);
        return dx * dx + dy * dy;
    }

    /** What it may still spend to be level with this cell of the spine. */
    private long allowance(int index) {
        return Math.min(Rules.NEVER - 1, 2 * trail.cost(index) + slack - spent);
    }

    private double forward(int dx, int dy) {
        return dx * alongX + dy * alongY;
    }

    private double aside(int dx, int dy) {
        return dy * alongX - dx * alongY;
    }
}
