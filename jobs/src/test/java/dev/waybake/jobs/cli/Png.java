package dev.waybake.jobs.cli;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** A picture that a command wrote. */
record Png(BufferedImage image) {
    /** More than a colour's swatch in the legend has. */
    private static final int SWATCH_PIXELS = 14 * 14;

    static Png read(Path file) throws IOException {
        return new Png(ImageIO.read(file.toFile()));
    }

    Color at(int x, int y) {
        return new Color(image.getRGB(x, y));
    }

    /** Whether something besides the legend has this colour. */
    boolean shows(Color colour) {
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(pixels).filter(pixel -> pixel == colour.getRGB()).count() > SWATCH_PIXELS;
    }
}
