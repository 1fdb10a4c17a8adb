package dev.waybake.internal.behaviour;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.live.Openings;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.map.Costs;
import dev.waybake.map.Move;
import dev.waybake.map.Moves;

/**
 * Whoever moves in the current query: its search, its map and its moves by offset. Behaviours keep their scratch while
 * this is pointed at one NPC after another.
 */
public final class Walker {
    private static final int STRIDE = 2 * Move.MAX_REACH + 1;

    /** For each offset, one more than its shortest move; 0 where there is none. */
    private final short[] moveByOffset = new short[STRIDE * STRIDE];

    private final Plane plane;
    private Router search;

    public Walker(Router search) {
        this.search = search;
        plane = Plane.of(rules().grid());
        indexMoves();
    }

    @SuppressWarnings("ReferenceEquality")
    public void use(Router next) {
        if (next != search) {
            for (int move = 0; move < rules().count(); move++) {
                moveByOffset[slot(rules().dx(move), rules().dy(move))] = 0;
            }
            search = next;
            indexMoves();
        }
    }

    public Router search() {
        return search;
    }

    public LiveMap map() {
        return search.map();
    }

    public Rules rules() {
        return search.map().rules();
    }

    public Plane plane() {
        return plane;
    }

    /** The most units that cost no more than this budget. */
    public long units(double budget) {
        long units = Math.min(Rules.NEVER - 1, Math.round(budget * (double) rules().unit()));
        return rules().toCost(units) > budget ? units - 1 : units;
    }

    /** The hundredths that the body pays at a cell. */
    public int ground(int cell) {
        return map().cost(Cell.x(cell), Cell.y(cell));
    }

    LiveSpace edges() {
        return search.edges();
    }

    int size() {
        return map().size();
    }

    /** Adds the anchor of every place where the body can stand over the cell x, y. */
    void addAnchorsOver(int x, int y, IntIndex anchors) {
        for (int top = y - size() + 1; top <= y; top++) {
            for (int left = x - size() + 1; left <= x; left++) {
                if (map().cost(left, top) != Costs.WALL) {
                    anchors.add(Cell.at(left, top));
                }
            }
        }
    }

    /** About the units of a straight walk of so many cells over ground of this cost. */
    long span(double cells, int hundredths) {
        return Math.min(Rules.NEVER - 1, (long) (cells * hundredths / Costs.ONE * (double) rules().unit()));
    }

    /** Whether both move in the same way on the same map. */
    @SuppressWarnings("ReferenceEquality")
    boolean isAlike(Walker other) {
        return search == other.search;
    }

    /** An empty list for goals on its map. */
    public GoalList newGoals() {
        return new GoalList(map().width(), map().height());
    }

    /** Whether it makes diagonal steps. */
    boolean hasDiagonals() {
        return moveByOffset[slot(1, 1)] != 0;
    }

    boolean isKnight() {
        return rules().moves() == Moves.KNIGHT;
    }

    /** The cost of the single move by this offset, or {@link Rules#NEVER}. */
    long moveCost(int from, int dx, int dy) {
        int move = Math.max(Math.abs(dx), Math.abs(dy)) > Move.MAX_REACH ? 0 : moveByOffset[slot(dx, dy)];
        if (move == 0) {
            return Rules.NEVER;
        }
        int x = Cell.x(from);
        int y = Cell.y(from);
        int ground = rules().walks() && map().contains(x, y)
                ? search.openings()
                        .costOf(Math.min(x, x + dx), Math.min(y, y + dy), Math.max(x, x + dx), Math.max(y, y + dy))
                : Openings.UNEVEN;
        return ground == Openings.UNEVEN
                ? edges().moveCost(from, move - 1)
                : rules().length(move - 1) * rules().ends(ground, ground);
    }

    public long moveCost(int from, int to) {
        return moveCost(from, Cell.x(to) - Cell.x(from), Cell.y(to) - Cell.y(from));
    }

    /** Whether a fence lies on any way of a step between two neighbours. */
    public boolean isFenced(int from, int to) {
        return Fences.stopBody(map(), from, to, true);
    }

    /** The cost of a straight step inside a leap, or {@link Rules#NEVER}. */
    public long smallStepCost(int from, int to) {
        boolean legal = plane().apart(from, to) == 1
                && ground(from) != Costs.WALL
                && ground(to) != Costs.WALL
                && !isFenced(from, to);
        return legal ? rules().straight() * rules().ends(ground(from), ground(to)) : Rules.NEVER;
    }

    /** The cell itself if the body fits there, or else the cheapest to reach of those where it would stand over it. */
    public int anchorOver(int cell, int from) {
        if (ground(cell) != Costs.WALL) {
            return cell;
        }
        int best = Cell.NONE;
        long least = Long.MAX_VALUE;
        for (int top = Cell.y(cell) - size() + 1; top <= Cell.y(cell); top++) {
            for (int left = Cell.x(cell) - size() + 1; left <= Cell.x(cell); left++) {
                long distance = map().cost(left, top) == Costs.WALL ? least : search.distance(from, Cell.at(left, top));
                best = distance < least ? Cell.at(left, top) : best;
                least = Math.min(least, distance);
            }
        }
        return best;
    }

    private void indexMoves() {
        Rules rules = rules();
        for (int move = 0; move < rules.count(); move++) {
            int slot = slot(rules.dx(move), rules.dy(move));
            if (moveByOffset[slot] == 0 || rules.length(move) < rules.length(moveByOffset[slot] - 1)) {
                moveByOffset[slot] = (short) (move + 1);
            }
        }
    }

    private static int slot(int dx, int dy) {
        return (dy + Move.MAX_REACH) * STRIDE + dx + Move.MAX_REACH;
    }
}
