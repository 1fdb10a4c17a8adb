package dev.waybake.jobs.generate;

import dev.waybake.map.MapInfo;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/**
 * A world of towns, woods, rivers and caves, written a row at a time. A larger world of the same seed has the smaller
 * as its top-left corner, and terrain costs move no wall.
 */
public final class World {
    /** How a world is written. */
    public enum Format {
        /** A Moving AI map, of one cost. */
        MOVING_AI,
        /** A drawn map of one cost. */
        DRAWN,
        /** A drawn map on which paving costs 1, meadow 2, cave 3, undergrowth 4 and marsh 6. */
        DRAWN_WITH_COSTS
    }

    private static final float MOUNTAIN_HEIGHT = 0.3f;
    private static final float LAKE_HEIGHT = -0.48f;
    private static final float RIVER_BREADTH = 0.009f;
    private static final float BANK_BREADTH = 0.025f;
    private static final float TUNNEL_BREADTH = 0.09f;
    private static final float CHAMBER_LEVEL = 0.42f;
    private static final float WOOD_GROWTH = 0.15f;
    private static final float THICKET_GROWTH = 0.4f;
    private static final int TREE_PLOT = 8;

    private final int width;
    private final int height;
    private final long seed;

    /** Refuses a size that no map may have. */
    public World(int width, int height, long seed) {
        MapInfo.checkSize(width, height);
        this.width = width;
        this.height = height;
        this.seed = seed;
    }

    /** Writes the map and leaves the stream open. */
    public void write(Format format, OutputStream out) throws IOException {
        if (format == Format.MOVING_AI) {
            String header = "type octile\nheight " + height + "\nwidth " + width + "\nmap\n";
            out.write(header.getBytes(StandardCharsets.US_ASCII));
        }
        Noise heights = new Noise(seed, width, 400, 130, 37);
        Noise rivers = new Noise(seed, width, 700, 170, 61);
        Noise growth = new Noise(seed, width, 190, 53, 17);
        Noise caves = new Noise(seed, width, 47, 19);
        Settlements settlements = new Settlements(seed);
        Land[] row = new Land[width];
        byte[] line = new byte[width + 1];
        line[width] = '\n';
        for (int y = 0; y < height; y++) {
            drawCountry(y, heights.row(y), rivers.row(y), growth.row(y), caves.row(y), row);
            settlements.draw(y, row);
            for (int x = 0; x < width; x++) {
                line[x] = (byte) symbol(row[x], format);
            }
            out.write(line);
        }
    }

    private void drawCountry(int y, float[] heights, float[] rivers, float[] growth, float[] caves, Land[] row) {
        for (int x = 0; x < width; x++) {
            float fromWater = Math.min(Math.abs(rivers[x]), heights[x] - LAKE_HEIGHT);
            if (heights[x] > MOUNTAIN_HEIGHT) {
                row[x] = Math.abs(caves[x]) < TUNNEL_BREADTH || caves[x] > CHAMBER_LEVEL ? Land.CAVE : Land.ROCK;
            } else if (fromWater < BANK_BREADTH) {
                row[x] = fromWater < RIVER_BREADTH ? Land.WATER : Land.MARSH;
            } else if (growth[x] > WOOD_GROWTH) {
                row[x] = growth[x] > THICKET_GROWTH || isTree(x, y, 3) ? Land.TREE : Land.UNDERGROWTH;
            } else {
                row[x] = isTree(x, y, 48) ? Land.TREE : Land.MEADOW;
            }
        }
    }

    /** One plot in so many has a tree, two cells across, somewhere in it. */
    private boolean isTree(int x, int y, int rarity) {
        int dice = Noise.hash(seed + 3, x / TREE_PLOT, y / TREE_PLOT);
        return (x % TREE_PLOT >> 1) == (dice & 3)
                && (y % TREE_PLOT >> 1) == (dice >> 2 & 3)
                && (dice >> 4) % rarity == 0;
    }

    private static char symbol(Land land, Format format) {
        if (format == Format.MOVING_AI && land.isWall()) {
            return land == Land.TREE ? 'T' : '@';
        }
        return format == Format.DRAWN_WITH_COSTS || land.isWall() ? land.symbol : '.';
    }
}
