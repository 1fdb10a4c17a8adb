package dev.waybake;

import dev.waybake.internal.behaviour.Plane;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.map.Area;
import dev.waybake.map.Grid;
import dev.waybake.map.Link;
import org.jspecify.annotations.Nullable;

/**
 * A route as points between which the NPC goes in straight lines, at any angle. {@link Queries#smooth} fills it. Reuse
 * it; it belongs to one thread at a time.
 */
public final class SmoothRoute {
    /** Only its waypoints mean anything, since its walks go at any angle. */
    final Route points = new Route();

    Plane plane = Plane.of(Grid.SQUARE);

    /** An empty route, for smoothing to fill. */
    public SmoothRoute() {}

    /** The number of points, both ends included; 0 when there is no route. */
    public int pointCount() {
        return points.waypointCount();
    }

    /** The column of a point. */
    public int pointX(int index) {
        return points.waypointX(index);
    }

    /** The row of a point. */
    public int pointY(int index) {
        return points.waypointY(index);
    }

    /** The area of a point, or null if it is in none. */
    public @Nullable Area pointArea(int index) {
        return points.waypointArea(index);
    }

    /** The column of a point in its area. */
    public int pointOwnX(int index) {
        return points.waypointOwnX(index);
    }

    /** The row of a point in its area. */
    public int pointOwnY(int index) {
        return points.waypointOwnY(index);
    }

    /** How a point is reached from the one before; here {@link Leg#WALK} is a line at any angle. */
    public Leg leg(int index) {
        return points.leg(index);
    }

    /** The link that leads to a point, or null if its leg is no {@link Leg#LINK}. */
    public @Nullable Link link(int index) {
        return points.link(index);
    }

    /** The length of its lines in cells, whatever the ground costs; links count for nothing. */
    public double length() {
        double length = 0;
        for (int i = 1; i < pointCount(); i++) {
            Waypoints cells = points.waypoints();
            length += leg(i) == Leg.LINK ? 0 : plane.distance(cells.cell(i - 1), cells.cell(i));
        }
        return length;
    }
}
