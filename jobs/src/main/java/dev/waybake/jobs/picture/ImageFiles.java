package dev.waybake.jobs.picture;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes pictures, and makes their folders. */
public final class ImageFiles {
    private ImageFiles() {}

    public static void writePng(BufferedImage image, Path file) throws IOException {
        try (OutputStream bytes = create(file);
                ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
    }

    static OutputStream create(Path file) throws IOException {
        Path folder = file.resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return Files.newOutputStream(file);
    }
}
