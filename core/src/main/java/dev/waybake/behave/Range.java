package dev.waybake.behave;

import dev.waybake.live.CellSet;
import dev.waybake.live.Edges;
import dev.waybake.live.LiveMap;
import dev.waybake.live.LiveSearch;
import dev.waybake.map.Costs;
import dev.waybake.map.MapInfo;
import dev.waybake.rules.Cell;
import dev.waybake.rules.Waypoints;
import dev.waybake.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * The places where a cell of the body is within a range of a target, as the goals of a search. The goals are set once
 * and serve every NPC that asks, until the target, the map or the search's goals change.
 */
public final class Range {
    private final Walker walker;
    private final Sight sight = new Sight();
    private final View allRound = new View();
    private final CellSet visible = new CellSet();
    private int target;
    private long square;
    private boolean needsSight;

    private @Nullable LiveSearch aimed;
    private long aimedMap;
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
            aimed = null;
        }
    }

    /** Whether the body can stand anywhere in range. */
    public boolean hasPlace() {
        aim();
        return anyPlace;
    }

    public long distanceFrom(int from) {
        return holds(from) ? 0 : aim().distanceFrom(from);
    }

    /** Appends the waypoints that follow {@code from}: all of them, or at least the first leg's. */
    public long routeFrom(int from, boolean whole, Waypoints out) {
        if (holds(from)) {
            return 0;
        }
        return whole ? aim().routeFrom(from, out) : aim().firstLegFrom(from, out);
    }

    /** Whether a body at x, y is near enough, in sight or not. */
    boolean isNear(int x, int y) {
        return Geometry.gap(x, y, walker.size(), target) <= square;
    }

    private boolean holds(int cell) {
        if (needsSight) {
            aim();
        }
        return contains(cell);
    }

    private boolean contains(int cell) {
        return isNear(Cell.x(cell), Cell.y(cell)) && (!needsSight || Geometry.covers(cell, walker.size(), visible));
    }

    @SuppressWarnings("ReferenceEquality")
    private LiveSearch aim() {
        LiveSearch search = walker.search();
        if (search != aimed || search.map().version() != aimedMap || search.goalsVersion() != aimedGoals) {
            if (needsSight) {
                findVisible(search.map());
            }
            addGoals(search);
            aimed = search;
            aimedMap = search.map().version();
            aimedGoals = search.goalsVersion();
        }
        return search;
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

    /** Only places that can be entered from out of range need be goals. */
    private void addGoals(LiveSearch search) {
        search.clearGoals();
        anyPlace = false;
        LiveMap map = search.map();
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
                    boolean inner =
                            Geometry.gap(x, y, walker.size(), target) <= deep && !map.hasSpecialSteps(x, y, 1, 1);
                    if (!inner && isEntrance(Cell.at(x, y))) {
                        search.addGoal(Cell.at(x, y), 0);
                    }
                }
            }
        }
    }

    private boolean isEntrance(int cell) {
        Edges edges = walker.edges();
        for (int edge = edges.into(cell) - 1; edge >= 0; edge--) {
            if (!contains(edges.cell(edge))) {
                return true;
            }
        }
        return false;
    }
}
