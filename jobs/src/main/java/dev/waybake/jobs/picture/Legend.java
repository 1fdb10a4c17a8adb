package dev.waybake.jobs.picture;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Colours and their meanings, in rows under a picture. */
final class Legend {
    private static final int DOT = 2;
    private static final int SWATCH = PixelFont.HEIGHT * DOT;
    private static final int MARGIN = 10;
    private static final int ROW = SWATCH + MARGIN;
    private static final int LEAST_WIDTH = 400;
    private static final int LONGEST_LABEL = 28;

    private final Map<String, Color> entries = new LinkedHashMap<>();

    void add(String label, Color colour) {
        entries.put(label.substring(0, Math.min(label.length(), LONGEST_LABEL)), colour);
    }

    BufferedImage under(BufferedImage picture) {
        if (entries.isEmpty()) {
            return picture;
        }
        int width = Math.max(LEAST_WIDTH, picture.getWidth());
        List<Point> places = new ArrayList<>();
        Point next = new Point(MARGIN, picture.getHeight() + MARGIN);
        for (String label : entries.keySet()) {
            int length = ROW + PixelFont.width(label, DOT);
            if (next.x + length > width) {
                next.move(MARGIN, next.y + ROW);
            }
            places.add(next.getLocation());
            next.x += length + ROW;
        }
        BufferedImage whole = Images.blank(width, next.y + ROW);
        Graphics2D pen = whole.createGraphics();
        pen.drawImage(picture, (width - picture.getWidth()) / 2, 0, null);
        entries.forEach((label, colour) -> {
            Point place = places.remove(0);
            pen.setColor(colour);
            pen.fillRect(place.x, place.y, SWATCH, SWATCH);
            PixelFont.draw(pen, label, place.x + SWATCH + 3 * DOT, place.y, DOT, Palette.TEXT);
        });
        return whole;
    }
}
