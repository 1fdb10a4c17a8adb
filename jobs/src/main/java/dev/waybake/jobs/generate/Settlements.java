package dev.waybake.jobs.generate;

/** A net of winding roads, which bridge water and pierce rock, with a town at some of the crossings. */
final class Settlements {
    private static final int SPACING = 384;
    private static final int FIRST_ROAD = 128;
    private static final int ROAD_WIDTH = 4;
    private static final int LOT = 16;
    private static final int LARGEST_TOWN = 6;
    private static final int WIDEST_BEND = 36;

    private final long seed;

    Settlements(long seed) {
        this.seed = seed;
    }

    /** Draws over a row of open country. */
    void draw(int y, Land[] row) {
        int line = nearestRoad(y);
        for (int column = 0; column <= nearestRoad(row.length); column++) {
            drawTown(column, line, y, row);
            int left = roadAt(column) + bend(2 * column, y);
            for (int x = left; x < Math.min(row.length, left + ROAD_WIDTH); x++) {
                row[x] = Land.PAVING;
            }
        }
        if (Math.abs(y - roadAt(line)) <= WIDEST_BEND + ROAD_WIDTH) {
            for (int x = 0; x < row.length; x++) {
                int across = y - roadAt(line) - bend(2 * line + 1, x);
                if (across >= 0 && across < ROAD_WIDTH) {
                    row[x] = Land.PAVING;
                }
            }
        }
    }

    private static int roadAt(int index) {
        return FIRST_ROAD + index * SPACING;
    }

    private static int nearestRoad(int position) {
        return (position - FIRST_ROAD + SPACING / 2) / SPACING;
    }

    /** A road runs straight through towns, and swings to one side between them. */
    private int bend(int road, int along) {
        int townRadius = LARGEST_TOWN * LOT;
        double share = (Math.floorMod(along - FIRST_ROAD, SPACING) - townRadius) / (double) (SPACING - 2 * townRadius);
        if (share <= 0 || share >= 1) {
            return 0;
        }
        int stretch = Math.floorDiv(along - FIRST_ROAD, SPACING);
        int swing = Noise.hash(seed, road, stretch) % (2 * WIDEST_BEND) - WIDEST_BEND;
        double arch = 4 * share * (1 - share);
        return (int) (swing * arch * arch);
    }

    private void drawTown(int column, int line, int y, Land[] row) {
        int dice = Noise.hash(seed + 1, column, line);
        // The first crossing always has a town, so that a small world has one.
        if (dice % 5 >= 3 && column + line > 0) {
            return;
        }
        int radius = 3 + dice / 5 % (LARGEST_TOWN - 2);
        int lotY = Math.floorDiv(y - roadAt(line), LOT);
        for (int lotX = -radius; lotX < radius; lotX++) {
            int left = roadAt(column) + lotX * LOT;
            if (Math.pow(lotX + 0.5, 2) + Math.pow(lotY + 0.5, 2) <= radius * radius) {
                int plan = Noise.hash(seed + 2, left, y / LOT);
                for (int x = left; x < Math.min(row.length, left + LOT); x++) {
                    boolean built = isBuilt(plan, x - left, y % LOT);
                    if (row[x] != Land.WATER) {
                        row[x] = built ? Land.BUILDING : Land.PAVING;
                    }
                }
            }
        }
    }

    /** A lot is a square, a solid block, or a house with a door in its north or west wall. */
    private static boolean isBuilt(int plan, int x, int y) {
        int left = ROAD_WIDTH + (plan & 1);
        int top = ROAD_WIDTH + (plan >> 1 & 1);
        int right = LOT - 1 - (plan >> 2 & 3);
        int bottom = LOT - 1 - (plan >> 4 & 3);
        int use = plan >> 6 & 7;
        if (use == 0 || x < left || x > right || y < top || y > bottom) {
            return false;
        }
        boolean inside = x > left && x < right && y > top && y < bottom;
        boolean door = use % 2 == 0 ? y == top && (x - left) / 2 == 1 : x == left && (y - top) / 2 == 1;
        return use < 5 || !(inside || door);
    }
}
