package dev.waybake.jobs.spark;

import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Costs;
import dev.waybake.map.Fence;
import dev.waybake.map.MapInfo;
import dev.waybake.map.MapJoiner;
import dev.waybake.map.Terrain;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The bounds of each area, and the distinct costs, of some of a table's cells. */
final class CellSurvey implements CellRows.Visitor, Serializable {
    private static final long serialVersionUID = 1;
    private static final int HIGHEST_DIGIT = 9;

    private static final int MOST_AREAS = 100_000;

    /** The least rectangle that holds an area's rows. */
    private static final class Extent implements Serializable {
        private static final long serialVersionUID = 1;

        private int left = Integer.MAX_VALUE;
        private int top = Integer.MAX_VALUE;
        private int right = Integer.MIN_VALUE;
        private int bottom = Integer.MIN_VALUE;
        private boolean hasCells;

        void include(int x, int y) {
            left = Math.min(left, x);
            top = Math.min(top, y);
            right = Math.max(right, x);
            bottom = Math.max(bottom, y);
        }

        void add(Extent other) {
            if (other.left <= other.right) {
                include(other.left, other.top);
                include(other.right, other.bottom);
            }
            hasCells |= other.hasCells;
        }

        /** As an area that is not yet placed. */
        Area named(String name) {
            if (!hasCells) {
                throw new BadInputException("There is a fence but no cell; give the cells, or mend the fence's area");
            }
            MapInfo.checkSize((long) right - left + 1, (long) bottom - top + 1);
            return new Area(name, 0, 0, right - left + 1, bottom - top + 1, left, top);
        }
    }

    private final CellRows format;
    private final TreeSet<Integer> costs = new TreeSet<>();
    private final TreeMap<String, Extent> areas = new TreeMap<>();
    /** That of the current area, or of a table that has none. */
    private Extent extent = new Extent();

    private int lastCost = -1;
    private boolean anyRounded;

    CellSurvey(CellRows format) {
        this.format = format;
    }

    @Override
    public void area(String name) {
        extent = areas.computeIfAbsent(name, key -> new Extent());
        if (areas.size() > MOST_AREAS) {
            throw new BadInputException(
                    format.place() + " has over " + MOST_AREAS + " areas; merge some, or drop the column area");
        }
    }

    @Override
    public void cell(int x, int y, int hundredths, boolean rounded) {
        extent.include(x, y);
        extent.hasCells = true;
        anyRounded |= rounded;
        if (hundredths != lastCost && costs.size() <= MapInfo.MAX_KINDS) {
            costs.add(hundredths);
            lastCost = hundredths;
        }
    }

    @Override
    public void fence(Fence fence) {
        extent.include(fence.x(), fence.y());
    }

    void add(CellSurvey other) {
        if (!format.hasAreas()) {
            extent.add(other.extent);
        }
        other.areas.forEach((name, more) -> {
            area(name);
            extent.add(more);
        });
        costs.addAll(other.costs);
        anyRounded |= other.anyRounded;
    }

    boolean anyRounded() {
        return anyRounded;
    }

    /** The smallest map that holds every cell, with the kinds of a drawn map first, so that both bake alike. */
    MapInfo info(ImportOptions options) {
        String place = format.place();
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
        if (format.hasAreas()) {
            terrain.add(Terrain.VOID);
        }
        if (terrain.size() > MapInfo.MAX_KINDS) {
            throw new BadInputException(place + " has over " + MapInfo.MAX_KINDS + " different costs; round them");
        }
        List<Terrain> kinds = options.kinds(terrain);
        if (!format.hasAreas()) {
            Area all = Words.at(place, () -> extent.named(place));
            return new MapInfo(
                    all.width(),
                    all.height(),
                    all.originX(),
                    all.originY(),
                    format.grid(),
                    kinds,
                    List.of(),
                    List.of(),
                    Map.of());
        }
        List<Area> unplaced = new ArrayList<>();
        areas.forEach((name, rows) -> unplaced.add(Words.at(place + ", area '" + name + "'", () -> rows.named(name))));
        List<Area> placed = Words.at(place, () -> Areas.of(MapJoiner.pack(unplaced)));
        int width = placed.stream()
                .mapToInt(area -> area.left() + area.width())
                .max()
                .orElseThrow();
        int height = placed.stream()
                .mapToInt(area -> area.top() + area.height())
                .max()
                .orElseThrow();
        return new MapInfo(width, height, 0, 0, format.grid(), kinds, List.of(), placed, Map.of());
    }
}
