package dev.waybake.internal.index.corner;

/**
 * The direction of a free leg. Steps count clockwise from east, 0 to 7. Heading {@code 2s} is made of step {@code s}
 * alone, and heading {@code 2s + 1} of steps {@code s} and {@code s + 1}.
 */
final class Heading {
    static final int STEPS = 8;

    /** The heading of no leg at all, or of a link. */
    static final int NONE = 16;

    static final int COUNT = NONE + 1;

    private static final int[] DX = {1, 1, 0, -1, -1, -1, 0, 1};
    private static final int[] DY = {0, 1, 1, 1, 0, -1, -1, -1};

    /** For each set of corners, then each heading: a bit for each heading that can follow it. */
    private static final int[] TAUT = new int[(1 << STEPS) * COUNT];

    static {
        for (int corners = 0; corners < 1 << STEPS; corners++) {
            for (int pair = 0; (corners & 0x55) == 0 && pair < COUNT * COUNT; pair++) {
                if (isTaut(pair / COUNT, pair % COUNT, corners)) {
                    TAUT[corners * COUNT + pair / COUNT] |= 1 << pair % COUNT;
                }
            }
        }
    }

    private Heading() {}

    static int dx(int step) {
        return DX[step];
    }

    static int dy(int step) {
        return DY[step];
    }

    static int of(int dx, int dy) {
        if (dx == 0 && dy == 0) {
            return NONE;
        }
        int across = Math.abs(dx);
        int down = Math.abs(dy);
        int southEast = down == 0 ? 0 : across == 0 ? 4 : 2 + Integer.signum(down - across);
        int south = dx < 0 ? 8 - southEast : southEast;
        return dy < 0 ? 16 - south : south;
    }

    /** A bit for each heading on which a shortest route can leave a portal with these {@link CornerBoard#corners}. */
    static int tautAfter(int in, int corners) {
        return corners == -1 ? (1 << COUNT) - 1 : TAUT[corners * COUNT + in];
    }

    /** A shortest route either keeps within two neighbouring steps, or turns a right angle round a corner. */
    private static boolean isTaut(int in, int out, int corners) {
        if (in == NONE || out == NONE) {
            return true;
        }
        int used = steps(in) | steps(out);
        for (int axis = 0; axis < STEPS; axis += 2) {
            int turned = (used >> axis | used << (STEPS - axis)) & 0xff;
            if ((turned & ~0b111) == 0) {
                int inside = 1 << (axis + 3) % STEPS | 1 << (axis + 7) % STEPS;
                if ((turned & 0b101) != 0b101 || (corners & inside) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int steps(int heading) {
        return 1 << heading / 2 | 1 << (heading + 1) / 2 % STEPS;
    }
}
