package dev.waybake;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The answer to the last query that was given this object: a whole route, or nothing. Reuse it, and queries allocate
 * nothing once it has grown to the longest route. It belongs to one thread at a time.
 */
public final class Route {
    private static final Leg[] LEGS = Leg.values();

    private final Waypoints waypoints = new Waypoints();
    private final IntList cells = new IntList();
    private double cost = Double.POSITIVE_INFINITY;
    private int originX;
    private int originY;
    private List<Area> areas = Areas.NONE;

    /** Whether some walks may still go diagonally and then straight, as searches write them. */
    private boolean bent;

    final Avoided avoided = new Avoided();

    /** The state of the map on which this route was last known to be walkable. */
    @Nullable
    Object legalOn;

    /** An empty route, for queries to fill. */
    public Route() {}

    /** The cost in cell lengths; infinite when there is no route. */
    public double cost() {
        return cost;
    }

    /** The number of waypoints, both ends included; 0 when there is no route. A walk between two is one straight line. */
    public int waypointCount() {
        return straightLegs().count();
    }

    /** The column of a waypoint. */
    public int waypointX(int index) {
        return Cell.x(waypoints.cell(Objects.checkIndex(index, waypointCount()))) + originX;
    }

    /** The row of a waypoint. */
    public int waypointY(int index) {
        return Cell.y(waypoints.cell(Objects.checkIndex(index, waypointCount()))) + originY;
    }

    /** The area of a waypoint, or null if it is in none, as on a map that has none. */
    public @Nullable Area waypointArea(int index) {
        return Areas.of(areas).at(waypointX(index), waypointY(index));
    }

    /** The column of a waypoint in its area. */
    public int waypointOwnX(int index) {
        return Areas.of(areas).ownX(waypointX(index), waypointY(index));
    }

    /** The row of a waypoint in its area. */
    public int waypointOwnY(int index) {
        return Areas.of(areas).ownY(waypointX(index), waypointY(index));
    }

    /** How a waypoint is reached from the one before; {@link Leg#WALK} for the first. */
    public Leg leg(int index) {
        return LEGS[waypoints.leg(Objects.checkIndex(index, waypointCount()))];
    }

    /** The link that leads to a waypoint, or null if its leg is no {@link Leg#LINK}. */
    public @Nullable Link link(int index) {
        return waypoints.link(Objects.checkIndex(index, waypointCount()));
    }

    /** The number of cells that the NPC stands on, both ends and every small step included. */
    public int cellCount() {
        if (cells.isEmpty()) {
            waypoints.listCells(cells);
        }
        return cells.size();
    }

    /** The column of a cell. */
    public int cellX(int index) {
        return Cell.x(cell(index)) + originX;
    }

    /** The row of a cell. */
    public int cellY(int index) {
        return Cell.y(cell(index)) + originY;
    }

    /** The area of a cell, or null if it is in none, as on a map that has none. */
    public @Nullable Area cellArea(int index) {
        return Areas.of(areas).at(cellX(index), cellY(index));
    }

    /** The column of a cell in its area. */
    public int cellOwnX(int index) {
        return Areas.of(areas).ownX(cellX(index), cellY(index));
    }

    /** The row of a cell in its area. */
    public int cellOwnY(int index) {
        return Areas.of(areas).ownY(cellX(index), cellY(index));
    }

    /** Empties the route for a query on this map, and returns the list to write to. */
    Waypoints begin(MapInfo map) {
        waypoints.clear();
        cells.clear();
        legalOn = null;
        bent = false;
        avoided.set(null);
        cost = Double.POSITIVE_INFINITY;
        originX = map.originX();
        originY = map.originY();
        areas = map.areas();
        return waypoints;
    }

    /** Ends a query that wrote a whole route. */
    Status found(double total) {
        cost = total;
        bent = true;
        cells.clear();
        return Status.FOUND;
    }

    /** Ends a query that has no route to give. */
    Status failed(Status why) {
        waypoints.clear();
        return why;
    }

    /** Those of the map of its last query. */
    List<Area> areas() {
        return areas;
    }

    Waypoints waypoints() {
        return waypoints;
    }

    /** The waypoints as users see them. */
    Waypoints straightLegs() {
        if (bent) {
            bent = false;
            waypoints.splitBends();
        }
        return waypoints;
    }

    private int cell(int index) {
        int at = Objects.checkIndex(index, cellCount());
        return cells.get(at);
    }
}
