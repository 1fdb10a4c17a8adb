package dev.waybake.jobs.picture;

import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** What all pictures share: a pen, a layout, and encoding. */
public final class Images {
    private static final int GAP = 16;

    private Images() {}

    public static Graphics2D smoothPen(BufferedImage image) {
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return pen;
    }

    /** Pictures side by side in reading order, in rows of about this many pixels. */
    static BufferedImage inRows(List<BufferedImage> pictures, int width) {
        List<Point> places = new ArrayList<>();
        Rectangle used = new Rectangle();
        Point next = new Point();
        int widths = 0;
        for (BufferedImage picture : pictures) {
            if (widths > 0 && widths + picture.getWidth() > width) {
                next.move(0, used.height + GAP);
                widths = 0;
            }
            places.add(next.getLocation());
            used.add(next.x + picture.getWidth(), next.y + picture.getHeight());
            next.x += picture.getWidth() + GAP;
            widths += picture.getWidth();
        }
        BufferedImage whole = blank(used.width, used.height);
        Graphics2D pen = whole.createGraphics();
        for (int i = 0; i < places.size(); i++) {
            pen.drawImage(pictures.get(i), places.get(i).x, places.get(i).y, null);
        }
        return whole;
    }

    static BufferedImage blank(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(Palette.BACKGROUND);
        pen.fillRect(0, 0, width, height);
        return image;
    }

    public static byte[] png(BufferedImage image) throws IOException {
        return encode(out -> ImageIO.write(image, "png", out));
    }

    static byte[] encode(Encoder encoder) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            encoder.encode(out);
        }
        return bytes.toByteArray();
    }

    interface Encoder {
        void encode(ImageOutputStream out) throws IOException;
    }
}
