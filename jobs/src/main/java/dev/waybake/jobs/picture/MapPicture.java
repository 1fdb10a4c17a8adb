package dev.waybake.jobs.picture;

import dev.waybake.Cells;
import dev.waybake.Leg;
import dev.waybake.Route;
import dev.waybake.jobs.verify.PlainRules;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.io.IOException;

/**
 * A map as one profile sees it, to draw on in query coordinates. A small map has many pixels for each cell, and a huge
 * one many cells for each pixel.
 */
public final class MapPicture {
    private static final int USUAL_SIDE = 1024;
    private static final int LARGEST_SIDE = 2048;
    private static final int LARGEST_CELL = 40;
    private static final int SAMPLES_A_SIDE = 4;

    private final PlainRules rules;
    private final Rectangle view;
    private final int pixelsPerCell;
    private final int cellsPerPixel;
    private final BufferedImage image;
    private final Graphics2D pen;
    private final Legend legend = new Legend();

    private MapPicture(PlainRules rules, Rectangle view) {
        this.rules = rules;
        this.view = view;
        int side = Math.max(view.width, view.height);
        pixelsPerCell = Math.min(LARGEST_CELL, (USUAL_SIDE - 1) / side + 1);
        cellsPerPixel = (side - 1) / LARGEST_SIDE + 1;
        image = new BufferedImage(
                (view.width * pixelsPerCell - 1) / cellsPerPixel + 1,
                (view.height * pixelsPerCell - 1) / cellsPerPixel + 1,
                BufferedImage.TYPE_INT_RGB);
        pen = Images.smoothPen(image);
        paintTerrain();
    }

    public static MapPicture of(PlainRules rules) {
        return new MapPicture(rules, bounds(rules.map().info()));
    }

    /** The whole of a small map; of a large one, the part around these cells. */
    public static MapPicture around(PlainRules rules, Cells cells) {
        Rectangle whole = bounds(rules.map().info());
        Rectangle part = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < cells.size(); i++) {
            if (whole.contains(cells.x(i), cells.y(i))) {
                part.add(new Rectangle(cells.x(i), cells.y(i), 1, 1));
            }
        }
        if (part.isEmpty() || Math.max(whole.width, whole.height) <= USUAL_SIDE / 4) {
            return of(rules);
        }
        int margin = 24 + Math.max(part.width, part.height) / 4;
        part.grow(margin, margin);
        return new MapPicture(rules, part.intersection(whole));
    }

    /** Lays a see-through colour over a cell. */
    public void shade(int x, int y, Color colour) {
        if ((x - view.x) % cellsPerPixel == 0 && (y - view.y) % cellsPerPixel == 0) {
            pen.setColor(Palette.faded(colour, 0.55));
            pen.fillRect((int) pixelX(x), (int) pixelY(y), pixelsPerCell, pixelsPerCell);
        }
    }

    public void shade(Cells cells, Color colour) {
        for (int i = 0; i < cells.size(); i++) {
            shade(cells.x(i), cells.y(i), colour);
        }
    }

    /** Draws a route through the middle of the body, with its links and jumps dashed. */
    public void route(Route route, Color colour) {
        for (int i = 1; i < route.waypointCount(); i++) {
            boolean flies = route.leg(i) == Leg.LINK || route.leg(i) == Leg.JUMP;
            line(route.waypointX(i - 1), route.waypointY(i - 1), route.waypointX(i), route.waypointY(i), colour, flies);
        }
    }

    /** Joins the middles of the body at two places. */
    public void line(double x, double y, double toX, double toY, Color colour, boolean dashed) {
        float width = Math.max(2.5f, pixelsPerCell / 5f);
        float[] dashes = dashed ? new float[] {width, 2 * width} : null;
        double middle = rules.profile().size() / 2.0;
        pen.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        pen.setColor(colour);
        pen.draw(new Line2D.Double(pixelX(x + middle), pixelY(y + middle), pixelX(toX + middle), pixelY(toY + middle)));
    }

    /** Marks the body at a cell, large enough to find at any scale. */
    public void mark(int x, int y, Color colour) {
        mark(x, y, rules.profile().size(), colour);
    }

    /** Marks a body of another size. */
    public void mark(int x, int y, int size, Color colour) {
        double radius = Math.max(6, 0.4 * size * pixelsPerCell / cellsPerPixel);
        disc(x + size / 2.0, y + size / 2.0, radius + 2, Color.WHITE);
        disc(x + size / 2.0, y + size / 2.0, radius, colour);
    }

    public void explain(String label, Color colour) {
        legend.add(label, colour);
    }

    public byte[] png() throws IOException {
        return Images.png(legend.under(image));
    }

    double pixelsPerCell() {
        return pixelsPerCell / (double) cellsPerPixel;
    }

    /** Fills a circle round a point of the map, where a cell's middle is at half a unit. */
    void disc(double x, double y, double pixels, Color colour) {
        pen.setColor(colour);
        pen.fill(new Ellipse2D.Double(pixelX(x) - pixels, pixelY(y) - pixels, 2 * pixels, 2 * pixels));
    }

    /** Rules a line across the picture, along the left edge of a column or the top edge of a row. */
    void border(boolean upright, int at, int pixels, Color colour) {
        pen.setColor(colour);
        if (upright) {
            pen.fillRect((int) pixelX(at) - pixels / 2, 0, pixels, image.getHeight());
        } else {
            pen.fillRect(0, (int) pixelY(at) - pixels / 2, image.getWidth(), pixels);
        }
    }

    private double pixelX(double x) {
        return (x - view.x) * pixelsPerCell / cellsPerPixel;
    }

    private double pixelY(double y) {
        return (y - view.y) * pixelsPerCell / cellsPerPixel;
    }

    private void paintTerrain() {
        int[] colours = rules.map().info().terrain().stream()
                .mapToInt(kind -> Palette.of(kind, rules.price(kind)).getRGB())
                .toArray();
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < row.length; x++) {
                boolean gridLine = pixelsPerCell >= 8 && (x % pixelsPerCell == 0 || y % pixelsPerCell == 0);
                int left = x * cellsPerPixel / pixelsPerCell;
                int top = y * cellsPerPixel / pixelsPerCell;
                row[x] = meanColour(colours, left, top, gridLine ? 94 : 100);
            }
            image.getRaster().setDataElements(0, y, row.length, 1, row);
        }
    }

    private int meanColour(int[] colours, int left, int top, int percent) {
        GridMap map = rules.map();
        int offsetX = view.x - map.info().originX();
        int offsetY = view.y - map.info().originY();
        int stride = (cellsPerPixel - 1) / SAMPLES_A_SIDE + 1;
        int red = 0;
        int green = 0;
        int blue = 0;
        int weight = 0;
        for (int y = top; y < Math.min(view.height, top + cellsPerPixel); y += stride) {
            for (int x = left; x < Math.min(view.width, left + cellsPerPixel); x += stride) {
                int colour = colours[map.kindAt(x + offsetX, y + offsetY)];
                red += colour >> 16 & 0xff;
                green += colour >> 8 & 0xff;
                blue += colour & 0xff;
                weight += 100;
            }
        }
        return red * percent / weight << 16 | green * percent / weight << 8 | blue * percent / weight;
    }

    private static Rectangle bounds(MapInfo map) {
        return new Rectangle(map.originX(), map.originY(), map.width(), map.height());
    }
}
