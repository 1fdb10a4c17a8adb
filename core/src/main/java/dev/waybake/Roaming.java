package dev.waybake;

/** How an NPC wanders. Each setter returns this object; a new one goes anywhere, in plain moves. */
public final class Roaming {
    boolean hasHome;
    int homeX;
    int homeY;
    double radius = Double.POSITIVE_INFINITY;
    boolean hops;

    /** Roaming without a home or hops. */
    public Roaming() {}

    /** Keeps a cell of the body within this radius of a home, which may be a wall. From farther off it heads home. */
    public Roaming near(int x, int y, double cells) {
        radius = Arguments.notNegative(cells, "radius");
        hasHome = true;
        homeX = x;
        homeY = y;
        return this;
    }

    /** Whether it hops in knight leaps, each of three straight steps, wherever one fits. That is refused on hexagons. */
    public Roaming hopping(boolean inLeaps) {
        hops = inLeaps;
        return this;
    }
}
