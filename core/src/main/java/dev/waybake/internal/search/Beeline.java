package dev.waybake.internal.search;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.map.Grid;
import dev.waybake.map.Moves;
import java.util.Arrays;

/**
 * The direct way to a near goal, diagonals first. If it is clear and all on the cheapest ground it is a cheapest route,
 * and takes a fraction of the time of a search.
 */
public final class Beeline {
    private static final int LONGEST = 48;

    private final LiveMap map;
    private final Rules rules;
    private final CellSearch search;
    private final CellPages pages;
    private final PlainEstimate estimate;
    private final Grid grid;
    /** By the signs of a step across and down. */
    private final int[] moves = new int[9];

    /** It reads the map through a search's pages, and so ends whatever that was doing. */
    public Beeline(LiveMap map, CellSearch search) {
        this.map = map;
        rules = map.rules();
        grid = rules.grid();
        this.search = search;
        pages = search.pages;
        estimate = new PlainEstimate(map);
        Arrays.setAll(moves, signs -> rules.moveBy(signs % 3 - 1, signs / 3 - 1));
    }

    /** Whether it is worth trying. */
    public static boolean suits(Rules rules, int from, Goals goals) {
        return rules.walks()
                && goals.count() == 1
                && goals.bounds().first() == goals.bounds().last()
                && goals.bounds().stepsFrom(from) <= LONGEST;
    }

    /** Appends the way and returns its cost; or else returns {@link Rules#NEVER}, and may have appended part of it. */
    public long append(int from, Goals goals, Waypoints out) {
        int goal = goals.bounds().first();
        int cheapest = map.cheapestGround();
        if (map.cost(Cell.x(from), Cell.y(from)) != cheapest
                || map.cost(Cell.x(goal), Cell.y(goal)) != cheapest
                || !goals.contains(goal)) {
            return Rules.NEVER;
        }
        pages.catchUp(false);
        long length = 0;
        int last = -1;
        for (int cell = from; cell != goal; cell += rules.offset(last)) {
            int move = toward(cell, goal);
            int node = search.node(cell);
            int legal = pages.movesAt(node);
            if ((legal >> move & 1) == 0
                    || (legal < CellPages.ON_BORDER ? pages.costs[node] : map.cost(Cell.x(cell), Cell.y(cell)))
                            != cheapest) {
                return Rules.NEVER;
            }
            if (move != last && last >= 0) {
                out.add(cell);
            }
            last = move;
            length += rules.length(move);
        }
        out.add(goal);
        long cost = 2L * cheapest * length;
        if (map.hasLinks()) {
            estimate.aim(goals, false);
            return estimate.from(from) < cost ? Rules.NEVER : cost;
        }
        return cost;
    }

    private int toward(int cell, int goal) {
        int across = Cell.x(goal) - Cell.x(cell);
        int down = Cell.y(goal) - Cell.y(cell);
        if (grid.isHexagonal()) {
            // Of its two slanted steps toward a line, one keeps the other coordinate.
            int lean = grid.isShifted(Cell.x(cell), Cell.y(cell)) ? 1 : -1;
            across = grid.shiftsRows() && down != 0 && across * lean < 0 ? 0 : across;
            down = !grid.shiftsRows() && across != 0 && down * lean < 0 ? 0 : down;
        } else if (rules.moves() == Moves.FOUR && across != 0) {
            down = 0;
        }
        return moves[3 * Integer.signum(down) + Integer.signum(across) + 4];
    }
}
