package dev.waybake.jobs.picture;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** What all pictures share: a pen, and files whose folders are made as needed. */
public final class Images {
    private Images() {}

    public static Graphics2D smoothPen(BufferedImage image) {
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return pen;
    }

    public static void writePng(BufferedImage image, Path file) throws IOException {
        write(file, out -> ImageIO.write(image, "png", out));
    }

    /** Encodes in memory first, since an encoder hides why a file could not be written. */
    static void write(Path file, Encoder encoder) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            encoder.encode(out);
        }
        Path folder = file.resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Files.write(file, bytes.toByteArray());
    }

    interface Encoder {
        void encode(ImageOutputStream out) throws IOException;
    }
}
