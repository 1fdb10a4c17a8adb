package dev.waybake.internal.behaviour;

/** A facing, a radius and a field of view: which fine offsets a target would see if there were no walls. */
public final class View {
    /** Keeps a cell that lies exactly on the edge of the field inside it, whatever the rounding. */
    private static final double EDGE = 1e-12;

    /** Breaks a tie between cells on either side of a line, whatever the rounding. */
    private static final double TIE = 1e-8;

    /** More than half the angle of any wedge. */
    private static final double HALF_WEDGE = Math.PI / 5.9;

    private double facingX = 1;
    private double facingY;
    private long radiusSquare;
    private double leastCosine = -1 - EDGE;

    /** The same for the middle of a wedge that meets the field. */
    private double wedgeCosine = -1 - EDGE;

    /** Takes a finite direction that is not zero. */
    public void face(double dx, double dy) {
        // Scaling by a power of two loses nothing, so a right angle stays one.
        int scale = -Math.getExponent(Math.max(Math.abs(dx), Math.abs(dy)));
        facingX = Math.scalb(dx, scale);
        facingY = Math.scalb(dy, scale);
    }

    public void setRadius(double radius) {
        radiusSquare = Geometry.square(radius);
    }

    public void setField(double degrees) {
        leastCosine = StrictMath.cos(degrees / 360 * Math.PI) - EDGE;
        wedgeCosine = StrictMath.cos(Math.min(Math.PI, degrees / 360 * Math.PI + HALF_WEDGE)) - EDGE;
    }

    /** Whether an offset is within the radius and the field; the target's own cell is not. */
    boolean covers(Plane plane, int dx, int dy) {
        return coversFacing(plane, facingX, facingY, dx, dy);
    }

    /** As {@link #covers}, were the target to face in another true direction. */
    boolean coversFacing(Plane plane, double alongX, double alongY, int dx, int dy) {
        long square = plane.square(dx, dy);
        return square > 0 && square <= radiusSquare && isWithin(leastCosine, plane, alongX, alongY, dx, dy);
    }

    /** False only if it covers nothing in a wedge. */
    boolean mayMeet(Plane plane, Wedge wedge) {
        return isWithin(wedgeCosine, plane, facingX, facingY, wedge.across(2, 1), wedge.down(2, 1));
    }

    boolean isBehind(Plane plane, int dx, int dy) {
        return ahead(plane, dx, dy) < -EDGE;
    }

    /** The most cells that it sees along an axis. */
    int reach(Plane plane) {
        return plane.reach(radiusSquare);
    }

    /**
     * The side, by its place in the grid's, across which the line from the right hand goes on from a hexagon on it; or from the
     * left hand, if {@code hand} is -1. Of two cells that are as near to the true line, it takes the one ahead.
     */
    int sideAlongHand(Plane plane, int hand, int dx, int dy) {
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        double length = Math.sqrt(facingX * facingX + facingY * facingY);
        for (int side = 0; side < plane.sides(); side++) {
            double outward =
                    hand * (facingX * plane.trueY(plane.stepY(side)) - facingY * plane.trueX(plane.stepX(side)));
            double off = Math.abs(ahead(plane, dx + plane.stepX(side), dy + plane.stepY(side)) - TIE);
            if (outward > (0.5 + EDGE) * length && off < least) {
                best = side;
                least = off;
            }
        }
        return best;
    }

    /** The column offset of the square this many steps from the right hand; negative steps go from the left. */
    int handX(int steps) {
        return along(steps, -facingY);
    }

    /** The row offset of that square. */
    int handY(int steps) {
        return along(steps, facingX);
    }

    private int along(int steps, double part) {
        double exact = steps * part / Math.max(Math.abs(facingX), Math.abs(facingY));
        return (int) (exact + Math.copySign(0.5, exact));
    }

    private double ahead(Plane plane, int dx, int dy) {
        return facingX * plane.trueX(dx) + facingY * plane.trueY(dy);
    }

    private static boolean isWithin(double cosine, Plane plane, double alongX, double alongY, int dx, int dy) {
        return alongX * plane.trueX(dx) + alongY * plane.trueY(dy)
                >= cosine * Math.sqrt((alongX * alongX + alongY * alongY) * (double) plane.square(dx, dy));
    }
}
