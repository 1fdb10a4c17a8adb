package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.jobs.picture.Palette;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code waybake demo}. */
final class DemoCommandTest {
    @TempDir
    Path folder;

    @Test
    void bakesPlaysDrawsAndTimes() throws IOException {
        waybake("demo", "--out", folder).exits(0);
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

    @ParameterizedTest
    @ValueSource(strings = {"keep.map", "demo.gif", "demo.png"})
    void keepsAUsersFileAndWritesNothing(String name) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "mine");

        waybake("demo", "--out", folder).isRefused(name, "would be overwritten");

        assertEquals("mine", Files.readString(file));
        assertEquals(List.of(name), List.of(folder.toFile().list()));
    }

    @Test
    void keepsAUsersTables() throws IOException {
        Path tables = Baked.fromFile(folder, Baked.ROOMS);

        waybake("demo", "--out", folder).isRefused("demo's tables");

        waybake("verify", tables).exits(0, "map.txt fits the tables");
    }
}
