package dev.waybake.internal.behaviour;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.search.Goals;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Costs;
import dev.waybake.map.MapInfo;

/** The places where a cell of the body is within a range of a target. A range below 2 reaches across no fence. */
public final class Range implements Goals {
    /** The side of a square that holds all the cells that are less than 2 from its middle. */
    private static final int AROUND = 5;

    private final Walker walker;
    private final Plane plane;
    private final Sight sight = new Sight();
    private final View allRound = new View();
    private final Bounds bounds = new Bounds();
    /** The part of the map in which a straight distance from the target means something. */
    private final Bounds surroundings = new Bounds();
    /** The cells in range that the target sees, while it lists the places. */
    private final CellSet visible = new CellSet();

    private int target = Cell.NONE;
    private long square;
    private boolean needsSight;
    private boolean listing;

    private long version;

    public Range(Walker walker) {
        this.walker = walker;
        plane = walker.plane();
    }

    /** Sets the target, which may be a wall, and whether that cell of the body must also have it in sight. */
    public Range set(int cell, double range, boolean inSight) {
        if (cell != target || Geometry.square(range) != square || inSight != needsSight) {
            target = cell;
            square = Geometry.square(range);
            needsSight = inSight;
            allRound.setRadius(range);
            findSurroundings(walker.map().info());
            version++;
        }
        return this;
    }

    @Override
    public boolean hasPlace(LiveMap map) {
        Bounds box = bounds();
        for (int y = Cell.y(box.first()); y <= Cell.y(box.last()); y++) {
            for (int x = Cell.x(box.first()); x <= Cell.x(box.last()); x++) {
                if (map.cost(x, y) != Costs.WALL && contains(Cell.at(x, y))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Adds every cell of the map at which a body is near enough, in sight or not. */
    public void addNearCells(GoalList out) {
        Bounds box = bounds();
        for (int y = Cell.y(box.first()); y <= Cell.y(box.last()); y++) {
            for (int x = Cell.x(box.first()); x <= Cell.x(box.last()); x++) {
                if (isNear(x, y) && !out.contains(Cell.at(x, y))) {
                    out.add(Cell.at(x, y));
                }
            }
        }
    }

    @Override
    public boolean contains(int cell) {
        return isNear(Cell.x(cell), Cell.y(cell))
                && (!needsSight
                        || (listing ? Geometry.covers(cell, walker.size(), visible) : anyCellReaches(cell, true)));
    }

    @Override
    public Bounds bounds() {
        int reach = allRound.reach(plane);
        int behind = reach + walker.size() - 1;
        bounds.set(
                surroundings.nearest(Cell.x(target) - behind, Cell.y(target) - behind),
                surroundings.nearest(Cell.x(target) + reach, Cell.y(target) + reach));
        return bounds;
    }

    /** Only the rim of the range is listed. */
    @Override
    public int count() {
        return 4 * (2 * allRound.reach(plane) + walker.size() - 1) + 1;
    }

    @Override
    public void list(LiveMap map, IntList out) {
        if (needsSight) {
            findVisible(map);
        }
        listing = true;

        double core =
                Math.floor(Math.sqrt((double) square)) - 1.5 * walker.rules().reach();
        long deep = needsSight || core < 0 ? -1 : Geometry.square(core);
        Bounds box = bounds();
        for (int y = Cell.y(box.first()); y <= Cell.y(box.last()); y++) {
            for (int x = Cell.x(box.first()); x <= Cell.x(box.last()); x++) {
                if (contains(Cell.at(x, y)) && map.cost(x, y) != Costs.WALL) {

                    boolean inner =
                            Geometry.gap(plane, x, y, walker.size(), target) <= deep && !map.isSpecial(Cell.at(x, y));
                    if (!inner && isEntrance(Cell.at(x, y))) {
                        out.add(Cell.at(x, y));
                    }
                }
            }
        }
        listing = false;
    }

    @Override
    public long version() {
        return (version << Integer.SIZE) + (needsSight ? walker.map().version() : fencedOff());
    }

    /** A bit for each cell round the target that only a fence keeps out of range. */
    private int fencedOff() {
        int bits = 0;
        for (int i = 0; i < AROUND * AROUND && meetsFences(); i++) {
            int x = Cell.x(target) + i % AROUND - AROUND / 2;
            int y = Cell.y(target) + i / AROUND - AROUND / 2;
            boolean near = walker.map().contains(x, y) && plane.apart(Cell.at(x, y), target) <= square;
            bits |= near && !reaches(Cell.at(x, y)) ? 1 << i : 0;
        }
        return bits;
    }

    /** Whether fences may decide which places are near enough. */
    public boolean meetsFences() {
        return square <= Fences.NEAR && walker.map().hasFences();
    }

    /** Whether a body at x, y is near enough, in sight or not. */
    boolean isNear(int x, int y) {
        return Geometry.gap(plane, x, y, walker.size(), target) <= square
                && surroundings.contains(x, y)
                && (!meetsFences() || anyCellReaches(Cell.at(x, y), false));
    }

    private void findSurroundings(MapInfo map) {
        surroundings.setTo(map, map.surroundings(map.originX() + Cell.x(target), map.originY() + Cell.y(target)));
    }

    private boolean anyCellReaches(int anchor, boolean inSight) {
        for (int j = 0; j < walker.size(); j++) {
            for (int i = 0; i < walker.size(); i++) {
                int cell = anchor + Cell.offset(i, j);
                if (reaches(cell) && (!inSight || sight.joins(walker.map(), target, cell))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean reaches(int cell) {
        return plane.apart(cell, target) <= square
                && (square > Fences.NEAR || !Fences.part(walker.map(), cell, target));
    }

    private void findVisible(LiveMap map) {
        visible.clear();
        if (!map.blocksSight(Cell.x(target), Cell.y(target))) {
            visible.add(target);
        }
        IntList seen = sight.watched(map, target, allRound);
        for (int i = 0; i < seen.size(); i++) {
            if (reaches(seen.get(i))) {
                visible.add(seen.get(i));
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
