package dev.waybake.jobs.input;

import static dev.waybake.jobs.input.Fixtures.option;
import static dev.waybake.jobs.input.Tmx.layer;
import static dev.waybake.jobs.input.Tmx.map;
import static dev.waybake.jobs.input.Tmx.objects;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.GridMap;
import java.awt.Point;
import java.awt.Polygon;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Walls lie where Tiled's own tmxrasterizer draws them, on seeded random maps. It draws no collision shapes, so the
 * tile's picture is opaque exactly where its shape is.
 */
class TiledRasterizerTest {
    private static final int TILES = 8;
    private static final int CUTS = 4;
    private static final int TILE_HEIGHT = 64;

    /** In cells: the tenth that a box may stray, and the outline and shadow that Tiled draws round a shape. */
    private static final double TOLERANCE = 0.45;

    private static final List<String> ALIGNMENTS = List.of(
            "unspecified",
            "topleft",
            "top",
            "topright",
            "left",
            "center",
            "right",
            "bottomleft",
            "bottom",
            "bottomright");

    @TempDir
    Path folder;

    private Random random;
    private boolean isometric;
    private int tileWidth;
    private Point offset;

    static IntStream seeds() {
        return IntStream.range(0, 48);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void wallsAreWhereTiledDraws(int seed) throws Exception {
        assumeTrue(
                Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(path -> new File(path, "tmxrasterizer").canExecute()),
                "tmxrasterizer, of the package tiled, is not installed");
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        isometric = seed % 2 == 1;
        tileWidth = 32 * between(2, 4);
        offset = new Point(between(-70, 70), between(-70, 70));
        Path file = Files.writeString(folder.resolve("m.tmx"), randomMap(seed / 2 % 3));
        GridMap map = MapFiles.read(InputFile.of(file), option(Setting.SUBDIVIDE, "" + CUTS))
                .map();
        BufferedImage picture = rasterize(file);

        Set<Point> covered = new HashSet<>();
        Set<Point> touched = new HashSet<>();
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                if (picture.getRGB(x, y) >>> 24 != 0) {
                    classify(x + 0.5, y + 0.5, covered, touched);
                }
            }
        }
        int walls = 0;
        // The picture ends at the map's edge, so the outermost cells may be cut off.
        for (int y = 2 * CUTS; y < map.height() - 2 * CUTS; y++) {
            for (int x = 2 * CUTS; x < map.width() - 2 * CUTS; x++) {
                boolean wall = map.terrainAt(x, y).isWall();
                walls += wall ? 1 : 0;
                assertTrue(
                        wall ? touched.contains(new Point(x, y)) : !covered.contains(new Point(x, y)),
                        "Seed " + seed + ": " + x + "," + y + " is wrongly " + (wall ? "wall" : "ground"));
            }
        }
        assertTrue(walls > 0, "Seed " + seed + " draws nothing");
    }

    /** Notes the cell whose middle a drawn pixel is in, and the cells that it is near. */
    private void classify(double pictureX, double pictureY, Set<Point> covered, Set<Point> touched) {
        double across = (pictureX + Math.min(0, offset.x)) / tileWidth - (isometric ? TILES / 2.0 : 0);
        double down = (pictureY + Math.min(0, offset.y)) / TILE_HEIGHT;
        double x = CUTS * (isometric ? down + across : across);
        double y = CUTS * (isometric ? down - across : down);
        Point first = new Point((int) Math.floor(x - TOLERANCE), (int) Math.floor(y - TOLERANCE));
        Point last = new Point((int) Math.floor(x + TOLERANCE), (int) Math.floor(y + TOLERANCE));
        if (first.equals(last)) {
            covered.add(first);
        }
        touched.addAll(List.of(first, last, new Point(first.x, last.y), new Point(last.x, first.y)));
    }

    private String randomMap(int kind) throws IOException {
        // Tiled draws an isometric ellipse with its box, and outside that box unless tiles are twice as wide as high.
        String contents = switch (kind) {
            case 0 -> objects("Solid", shape(0), shape(isometric ? 0 : 1), shape(2), shape(3));
            case 1 -> objects("Things", tileObject(), tileObject(), tileObject());
            default -> tiles();
        };
        int ofGroup = between(-20, 20);
        String group = "<group name='All' offsetx='%d' offsety='%d'>%s</group>"
                .formatted(
                        ofGroup,
                        -ofGroup,
                        contents.replaceFirst(
                                " ", " offsetx='%d' offsety='%d' ".formatted(offset.x - ofGroup, offset.y + ofGroup)));
        return "<map version='1.8' orientation='%s' width='%d' height='%d' tilewidth='%d' tileheight='%d'>%s%s</map>"
                .formatted(
                        isometric ? "isometric" : "orthogonal",
                        TILES,
                        TILES,
                        tileWidth,
                        TILE_HEIGHT,
                        randomTileset(),
                        group);
    }

    private String randomTileset() throws IOException {
        int width = between(50, 120);
        int height = between(50, 120);
        Polygon shape = new Polygon(
                new int[] {between(0, 10), width, between(20, 40)},
                new int[] {between(0, 10), between(0, 30), height},
                3);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, shape.contains(i % width + 0.5, i / width + 0.5) ? -1 : 0);
        }
        ImageIO.write(image, "png", folder.resolve("t.png").toFile());
        String points = String.join(
                " ",
                IntStream.range(0, 3)
                        .mapToObj(i -> shape.xpoints[i] + "," + shape.ypoints[i])
                        .toList());
        return ("<tileset firstgid='1' name='t' tilewidth='%d' tileheight='%d' objectalignment='%s'><tileoffset x='%d' y='%d'/>"
                        + "<image source='t.png'/><tile id='0'><objectgroup><object><polygon points='%s'/></object></objectgroup></tile></tileset>")
                .formatted(
                        width,
                        height,
                        ALIGNMENTS.get(random.nextInt(ALIGNMENTS.size())),
                        between(-30, 30),
                        between(-30, 30),
                        points);
    }

    private String shape(int kind) {
        String points =
                "0,0 %d,%d %d,%d".formatted(between(60, 120), between(-20, 20), between(-40, 40), between(60, 120));
        String inside = List.of(
                        "", "<ellipse/>", "<polygon points='" + points + "'/>", "<polyline points='" + points + "'/>")
                .get(kind);
        return "<object %s>%s</object>".formatted(placement(), inside);
    }

    private String tileObject() {
        return "<object gid='%d' %s/>".formatted(flippedTile(), placement());
    }

    private String placement() {
        int across = isometric ? TILE_HEIGHT : tileWidth;
        return "x='%d' y='%d' width='%d' height='%d' rotation='%d'"
                .formatted(
                        between(3 * across, 5 * across),
                        between(3 * TILE_HEIGHT, 5 * TILE_HEIGHT),
                        between(40, 130),
                        between(40, 130),
                        random.nextBoolean() ? 90 * between(0, 3) : between(-180, 180));
    }

    private String tiles() {
        String[] cells = new String[TILES * TILES];
        Arrays.fill(cells, "0");
        for (int i = 0; i < 4; i++) {
            cells[between(2, 5) * TILES + between(2, 5)] = Long.toString(flippedTile());
        }
        return layer("Rocks", String.join(",", cells))
                .replace("<layer ", "<layer width='" + TILES + "' height='" + TILES + "' ");
    }

    private long flippedTile() {
        return ((long) random.nextInt(8) << 29) + 1;
    }

    private int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    private BufferedImage rasterize(Path map) throws IOException, InterruptedException {
        Path picture = folder.resolve("m.png");
        Path log = folder.resolve("log");
        ProcessBuilder command = new ProcessBuilder(
                        "tmxrasterizer", "--no-smoothing", map.toString(), picture.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().putAll(Map.of("QT_QPA_PLATFORM", "offscreen", "XDG_RUNTIME_DIR", folder.toString()));
        assertEquals(0, command.start().waitFor(), Files.readString(log));
        return ImageIO.read(picture.toFile());
    }
}
