package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.jobs.picture.Palette;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code waybake demo}. */
final class DemoCommandTest {
    @TempDir
    Path folder;

    @Test
    void bakesPlaysDrawsAndTimes() throws IOException {
        waybake("demo", "--out", folder).exits(0, "chase, door shut", "flank", "flee", "weave", "demo.gif");

        waybake("verify", folder.resolve("tables"), "--random", 50).exits(0, "fits the tables");
        Png still = Png.read(folder.resolve("demo.png"));
        assertTrue(Stream.of(Palette.RED, Palette.PURPLE, Palette.GREEN, Palette.ORANGE, Palette.BLUE)
                .allMatch(still::shows));
        try (ImageInputStream gif =
                ImageIO.createImageInputStream(folder.resolve("demo.gif").toFile())) {
            ImageReader reader = ImageIO.getImageReaders(gif).next();
            reader.setInput(gif);
            assertEquals("gif", reader.getFormatName());
            assertTrue(reader.getNumImages(true) > 50);
        }
    }

    @Test
    void keepsAMapThatTheUserHasEdited() throws IOException {
        Path map = Files.writeString(folder.resolve("keep.map"), "mine");

        waybake("demo", "--out", folder).isRefused("keep.map", "--out");

        assertEquals("mine", Files.readString(map));
    }
}
