package dev.waybake.internal.behaviour;

import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import java.util.List;

/**
 * An eighth of the squares round a cell, or a sixth of the hexagons. It is immutable. A cell in it is so many steps
 * <em>deep</em>, and from 0 to as many steps <em>aside</em>. Its <em>edges</em> are the sides of a cell by which a line from
 * the wedge's tip may come in. They run from corner to corner, by rising slope, and edge 0 is toward the cell before it.
 */
final class Wedge {
    /** The depth and then the aside of each corner, from a cell's centre, in halves or thirds. */
    private static final int[][] OF_SQUARES = {{1, -1, -1}, {-1, -1, 1}};

    private static final int[][] OF_HEXAGONS = {{1, -1, -2, -1, 1}, {-1, -2, -1, 1, 2}};

    private final int aheadX;
    private final int aheadY;
    private final int asideX;
    private final int asideY;

    /** The cross product of those two steps is this sign times 2 to this power. */
    private final int sign;

    private final int power;

    private final int parts;
    private final int[] cornerDepths;
    private final int[] cornerAsides;
    private final int[] sightBits;

    /** It begins at one side, and turns clockwise or, if {@code turn} is -1, the other way. */
    private Wedge(List<CellSide> sides, int[] stepsX, int[] stepsY, int first, int turn) {
        int count = sides.size();
        int aside = Math.floorMod(first + turn * (count / 2 - 1), count);
        aheadX = stepsX[first];
        aheadY = stepsY[first];
        asideX = stepsX[aside];
        asideY = stepsY[aside];
        int area = aheadX * asideY - aheadY * asideX;
        sign = Integer.signum(area);
        power = Integer.numberOfTrailingZeros(area);
        parts = count / 2;
        cornerDepths = (parts == 2 ? OF_SQUARES : OF_HEXAGONS)[0];
        cornerAsides = (parts == 2 ? OF_SQUARES : OF_HEXAGONS)[1];
        sightBits = new int[cornerDepths.length - 1];
        for (int edge = 0; edge < sightBits.length; edge++) {
            sightBits[edge] = Fence.sightBit(sides.get(Math.floorMod(first - turn * (edge + 1), count)));
        }
    }

    /** The wedges of cells that have these sides, with these fine steps across them. */
    static Wedge[] all(List<CellSide> sides, int[] stepsX, int[] stepsY) {
        int count = sides.size();
        Wedge[] wedges = new Wedge[count == 4 ? 2 * count : count];
        for (int i = 0; i < wedges.length; i++) {
            wedges[i] = new Wedge(sides, stepsX, stepsY, i % count, i < count ? 1 : -1);
        }
        return wedges;
    }

    /** The fine x of a cell, from the tip. */
    int across(int depth, int aside) {
        return depth * aheadX + aside * asideX;
    }

    int down(int depth, int aside) {
        return depth * aheadY + aside * asideY;
    }

    /** The depth of the cell at a fine offset from the tip. */
    int depth(int dx, int dy) {
        return (dx * asideY - dy * asideX) * sign >> power;
    }

    int aside(int dx, int dy) {
        return (dy * aheadX - dx * aheadY) * sign >> power;
    }

    boolean holds(int dx, int dy) {
        return aside(dx, dy) >= 0 && aside(dx, dy) <= depth(dx, dy);
    }

    /** A bit for each edge. */
    int allEdges() {
        return (1 << sightBits.length) - 1;
    }

    /** A bit for each edge that a cell's {@code GridMap.fencesAt} screens. */
    int screenedBy(int fences) {
        int edges = 0;
        for (int edge = 0; edge < sightBits.length && fences != 0; edge++) {
            edges |= (fences & sightBits[edge]) == 0 ? 0 : 1 << edge;
        }
        return edges;
    }

    /** The slope of a cell's corner is this over its {@link #run}. Edge n joins corners n and n + 1. */
    int rise(int aside, int corner) {
        return parts * aside + cornerAsides[corner];
    }

    int run(int depth, int corner) {
        return parts * depth + cornerDepths[corner];
    }

    /** A bit for each edge of a cell that the line from the tip through another cell touches, if only at its end. */
    int touched(int depth, int aside, long toDepth, long toAside) {
        int edges = 0;
        long before = rise(aside, 0) * toDepth - run(depth, 0) * toAside;
        for (int edge = 0; edge < sightBits.length; edge++) {
            long after = rise(aside, edge + 1) * toDepth - run(depth, edge + 1) * toAside;
            edges |= Long.signum(before) * Long.signum(after) > 0 ? 0 : 1 << edge;
            before = after;
        }
        return edges;
    }
}
