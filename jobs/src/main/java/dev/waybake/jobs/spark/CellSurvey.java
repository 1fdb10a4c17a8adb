package dev.waybake.jobs.spark;

import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Costs;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** The bounds and the distinct costs of some of a table's cells. */
final class CellSurvey implements CellRows.Visitor, Serializable {
    private static final long serialVersionUID = 1;
    private static final int HIGHEST_DIGIT = 9;

    private final TreeSet<Integer> costs = new TreeSet<>();
    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right = Integer.MIN_VALUE;
    private int bottom = Integer.MIN_VALUE;
    private int lastCost = -1;
    private boolean anyRounded;

    @Override
    public void cell(int x, int y, int hundredths, boolean rounded) {
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x);
        bottom = Math.max(bottom, y);
        anyRounded |= rounded;
        if (hundredths != lastCost && costs.size() <= MapInfo.MAX_KINDS) {
            costs.add(hundredths);
            lastCost = hundredths;
        }
    }

    void add(CellSurvey other) {
        if (!other.costs.isEmpty()) {
            cell(other.left, other.top, other.lastCost, other.anyRounded);
            cell(other.right, other.bottom, other.lastCost, false);
            costs.addAll(other.costs);
        }
    }

    boolean anyRounded() {
        return anyRounded;
    }

    /** The smallest map that holds every cell, with the kinds of a drawn map first, so that both bake alike. */
    MapInfo info(String place, ImportOptions options) {
        if (costs.isEmpty()) {
            throw new BadInputException(place + " has no cells; give a table with at least one row");
        }
        List<Terrain> terrain = new ArrayList<>(List.of(Terrain.WALL));
        SortedSet<Integer> others = new TreeSet<>(costs);
        others.remove(Costs.WALL);
        for (int digit = 1; digit <= HIGHEST_DIGIT; digit++) {
            terrain.add(Terrain.ofCost(digit));
            others.remove(digit * Costs.ONE);
        }
        others.forEach(cost -> terrain.add(Terrain.ofCost((double) cost / Costs.ONE)));
        if (terrain.size() > MapInfo.MAX_KINDS) {
            throw new BadInputException(place + " has over " + MapInfo.MAX_KINDS + " different costs; round them");
        }
        long width = (long) right - left + 1;
        long height = (long) bottom - top + 1;
        MapInfo.checkSize(width, height);
        return new MapInfo((int) width, (int) height, left, top, options.kinds(terrain), List.of(), Map.of());
    }
}
