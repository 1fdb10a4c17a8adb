package dev.waybake;

import dev.waybake.map.Link;
import org.jspecify.annotations.Nullable;

/**
 * A route as points between which the NPC goes in straight lines, at any angle. {@link Queries#smooth} fills it. Reuse
 * it; it belongs to one thread at a time.
 */
public final class SmoothRoute {
    /** Only its waypoints mean anything, since its walks go at any angle. */
    final Route points = new Route();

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
            double dx = pointX(i) - pointX(i - 1);
            double dy = pointY(i) - pointY(i - 1);
            length += leg(i) == Leg.LINK ? 0 : Math.sqrt(dx * dx + dy * dy);
        }
        return length;
    }
}
