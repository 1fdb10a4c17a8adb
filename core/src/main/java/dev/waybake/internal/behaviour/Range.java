package dev.waybake.internal.behaviour;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Costs;
import dev.waybake.map.MapInfo;
import org.jspecify.annotations.Nullable;

/**
 * The places where a cell of the body is within a range of a target. They are found again only when they may differ.
 */
public final class Range {
    private final Walker walker;
    private final Sight sight = new Sight();
    private final View allRound = new View();
    private final CellSet visible = new CellSet();
    private final IntList entrances = new IntList();
    private int target;
    private long square;
    private boolean needsSight;

    private @Nullable LiveMap surveyed;
    private long mapVersion;
    private long version;
    private long aimedVersion;
    private long aimedGoals;
    private boolean anyPlace;

    public Range(Walker walker) {
        this.walker = walker;
    }

    /** Sets the target, which may be a wall, and whether that cell of the body must also have it in sight. */
    public void set(int cell, double range, boolean inSight) {
        if (cell != target || Geometry.square(range) != square || inSight != needsSight) {
            target = cell;
            square = Geometry.square(range);
            needsSight = inSight;
            allRound.setRadius(range);
            surveyed = null;
        }
    }

    /** Whether the body can stand anywhere in range. */
    public boolean hasPlace() {
        survey();
        return anyPlace;
    }

    /** Whether a body at x, y is near enough, in sight or not. */
    boolean isNear(int x, int y) {
        return Geometry.gap(x, y, walker.size(), target) <= square;
    }

    /** Whether a body at this cell is in range. */
    boolean holds(int cell) {
        if (needsSight) {
            survey();
        }
        return contains(cell);
    }

    /** The places that can be entered from out of range, as of the last {@link #survey}. */
    IntList entrances() {
        return entrances;
    }

    /** Catches up with the target and the map, and returns a number that stays the same only while they do. */
    @SuppressWarnings("ReferenceEquality")
    long survey() {
        LiveMap map = walker.map();
        if (map != surveyed || map.version() != mapVersion) {
            if (needsSight) {
                findVisible(map);
            }
            findEntrances(map);
            surveyed = map;
            mapVersion = map.version();
            version++;
        }
        return version;
    }

    /** The walker's search, with the entrances as its goals. */
    Router aim() {
        Router search = walker.search();
        if (survey() != aimedVersion || search.goalsVersion() != aimedGoals) {
            search.clearGoals();
            for (int i = 0; i < entrances.size(); i++) {
                search.addGoal(entrances.get(i));
            }
            aimedVersion = version;
            aimedGoals = search.goalsVersion();
        }
        return search;
    }

    private boolean contains(int cell) {
        return isNear(Cell.x(cell), Cell.y(cell)) && (!needsSight || Geometry.covers(cell, walker.size(), visible));
    }

    private void findVisible(LiveMap map) {
        visible.clear();
        if (map.cellCost(Cell.x(target), Cell.y(target)) != Costs.WALL) {
            visible.add(target);
            IntList seen = sight.watched(map, target, allRound);
            for (int i = 0; i < seen.size(); i++) {
                visible.add(seen.get(i));
            }
        }
    }

    private void findEntrances(LiveMap map) {
        entrances.clear();
        anyPlace = false;
        MapInfo info = map.tables().map().info();
        int reach = allRound.reach();
        int left = Math.max(0, Cell.x(target) - reach - walker.size() + 1);
        int top = Math.max(0, Cell.y(target) - reach - walker.size() + 1);
        int right = Math.min(info.width() - 1, Cell.x(target) + reach);
        int bottom = Math.min(info.height() - 1, Cell.y(target) + reach);
        double core = reach - 1.5 * walker.rules().reach();
        long deep = needsSight || core < 0 ? -1 : Geometry.square(core);
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                if (map.cost(x, y) != Costs.WALL && contains(Cell.at(x, y))) {
                    anyPlace = true;
                    boolean inner = Geometry.gap(x, y, walker.size(), target) <= deep && !map.isSpecial(Cell.at(x, y));
                    if (!inner && isEntrance(Cell.at(x, y))) {
                        entrances.add(Cell.at(x, y));
                    }
                }
            }
        }
    }

    private boolean isEntrance(int cell) {
        LiveSpace edges = walker.edges();
        for (int edge = edges.into(cell) - 1; edge >= 0; edge--) {
            if (!contains(edges.cell(edge))) {
                return true;
            }
        }
        return false;
    }
}
