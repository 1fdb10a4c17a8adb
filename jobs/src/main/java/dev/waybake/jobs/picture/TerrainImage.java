package dev.waybake.jobs.picture;

import dev.waybake.jobs.verify.PlainRules;
import dev.waybake.map.GridMap;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** Paints terrain pixel by pixel, so that the work follows the size of the picture and not that of the map. */
final class TerrainImage {
    private static final int SAMPLES_A_SIDE = 4;
    private static final int LEAST_RULED_CELL = 8;

    private final GridMap map;
    private final Plane plane;
    private final Rectangle view;
    private final int[] colours;
    private final int samples;
    private final Point cell = new Point();
    private final Point other = new Point();

    private TerrainImage(PlainRules rules, Plane plane, Rectangle view) {
        this.plane = plane;
        this.view = view;
        map = rules.map();
        colours = map.info().terrain().stream()
                .mapToInt(kind -> Palette.of(kind, rules.price(kind)).getRGB())
                .toArray();
        samples = (int) Math.min(SAMPLES_A_SIDE, Math.ceil(1 / plane.scale()));
    }

    /** The part of the plane in {@code pixels}, with the cells that are in view. */
    static BufferedImage of(PlainRules rules, Plane plane, Rectangle view, Rectangle2D pixels) {
        TerrainImage terrain = new TerrainImage(rules, plane, view);
        BufferedImage image =
                new BufferedImage(whole(pixels.getWidth()), whole(pixels.getHeight()), BufferedImage.TYPE_INT_RGB);
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = terrain.colourAt(pixels.getX() + x, pixels.getY() + y);
            }
            image.getRaster().setDataElements(0, y, row.length, 1, row);
        }
        return image;
    }

    private static int whole(double pixels) {
        return (int) Math.ceil(pixels - 1e-6);
    }

    private int colourAt(double left, double top) {
        int red = 0;
        int green = 0;
        int blue = 0;
        int weight = 0;
        for (int i = 0; i < samples * samples; i++) {
            int down = i / samples;
            plane.find(left + (i % samples + 0.5) / samples, top + (down + 0.5) / samples, cell);
            if (view.contains(cell)) {
                int colour = colours[
                        map.kindAt(
                                cell.x - map.info().originX(),
                                cell.y - map.info().originY())];
                red += colour >> 16 & 0xff;
                green += colour >> 8 & 0xff;
                blue += colour & 0xff;
                weight += 100;
            }
        }
        if (weight == 0) {
            return Palette.BACKGROUND.getRGB();
        }
        boolean ruled =
                plane.scale() >= LEAST_RULED_CELL && (isOther(left - 0.5, top + 0.5) || isOther(left + 0.5, top - 0.5));
        int percent = !ruled ? 100 : plane.grid().isHexagonal() ? 85 : 94;
        return red * percent / weight << 16 | green * percent / weight << 8 | blue * percent / weight;
    }

    private boolean isOther(double x, double y) {
        plane.find(x, y, other);
        return !other.equals(cell);
    }
}
