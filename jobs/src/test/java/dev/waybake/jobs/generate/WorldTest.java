package dev.waybake.jobs.generate;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A generated world depends on its seed alone, whatever its size and format. */
final class WorldTest {
    @TempDir
    Path folder;

    @Test
    void aSmallerWorldIsTheCornerOfALarger() throws IOException {
        List<String> corner = rows("large.txt", "--size", "900x700").stream()
                .limit(301)
                .map(row -> row.substring(0, 515))
                .toList();
        assertEquals(corner, rows("small.txt", "--size", "515x301"));
        assertNotEquals(corner, rows("other.txt", "--size", "515x301", "--seed", "2"));
    }

    @Test
    void formatsAndCostsMoveNoWall() throws IOException {
        String plain = String.join("\n", rows("plain.txt"));
        String costly = String.join("\n", rows("costly.txt", "--costs"));
        String movingAi = String.join("\n", rows("world.map"));
        assertEquals(plain, costly.replaceAll("[1-9]", "."));
        assertEquals("type octile\nheight 1024\nwidth 1024\nmap\n" + plain, movingAi.replaceAll("[@T]", "#"));
        assertEquals(
                "\n#.2346",
                costly.chars().distinct().sorted().mapToObj(Character::toString).collect(Collectors.joining()));
    }

    @Test
    void whatCannotBeWrittenIsRefusedFirst() {
        Path file = folder.resolve("world.map");
        waybake("generate", "--out", file, "--size", "40000").isRefused("32768");
        waybake("generate", "--out", file, "--size", "big").isRefused("--size");
        waybake("generate", "--out", file, "--costs").isRefused(".txt");
        assertFalse(Files.exists(file));
    }

    private List<String> rows(String name, String... options) throws IOException {
        Path file = folder.resolve(name);
        waybake(Stream.concat(Stream.of("generate", "--out", file), Stream.of(options))
                        .toArray())
                .exits(0);
        return Files.readAllLines(file);
    }
}
