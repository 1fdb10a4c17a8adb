package dev.waybake.internal.behaviour;

/** A facing, a radius and a field of view: which offsets a target would see if there were no walls. */
public final class View {
    /** Keeps a cell that lies exactly on the edge of the field inside it, whatever the rounding. */
    private static final double EDGE = 1e-12;

    private double facingX = 1;
    private double facingY;
    private long radiusSquare;
    private int reach;
    private double leastCosine = -1 - EDGE;

    /** Takes a finite direction that is not zero. */
    public void face(double dx, double dy) {
        // Scaling by a power of two loses nothing, so a right angle stays one.
        int scale = -Math.getExponent(Math.max(Math.abs(dx), Math.abs(dy)));
        facingX = Math.scalb(dx, scale);
        facingY = Math.scalb(dy, scale);
    }

    public void setRadius(double radius) {
        radiusSquare = Geometry.square(radius);
        reach = (int) Math.sqrt((double) radiusSquare);
    }

    public void setField(double degrees) {
        leastCosine = StrictMath.cos(degrees / 360 * Math.PI) - EDGE;
    }

    /** Whether an offset is within the radius and the field; the target's own cell is not. */
    boolean covers(int dx, int dy) {
        return coversFacing(facingX, facingY, dx, dy);
    }

    /** As {@link #covers}, were the target to face another way. */
    boolean coversFacing(double alongX, double alongY, int dx, int dy) {
        long square = Geometry.square(dx, dy);
        return square > 0
                && square <= radiusSquare
                && alongX * dx + alongY * dy
                        >= leastCosine * Math.sqrt((alongX * alongX + alongY * alongY) * (double) square);
    }

    boolean isBehind(int dx, int dy) {
        return facingX * dx + facingY * dy < 0;
    }

    /** The most cells that it sees along an axis. */
    int reach() {
        return reach;
    }

    /** The column offset of the cell this many steps from the right hand; negative steps go from the left. */
    int handX(int steps) {
        return along(steps, -facingY);
    }

    /** The row offset of that cell. */
    int handY(int steps) {
        return along(steps, facingX);
    }

    private int along(int steps, double part) {
        double exact = steps * part / Math.max(Math.abs(facingX), Math.abs(facingY));
        return (int) (exact + Math.copySign(0.5, exact));
    }
}
