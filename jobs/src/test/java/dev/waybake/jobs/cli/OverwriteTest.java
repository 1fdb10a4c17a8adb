package dev.waybake.jobs.cli;

import static dev.waybake.jobs.cli.Run.waybake;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.RouteTables;
import dev.waybake.jobs.output.Output;
import dev.waybake.map.BadInputException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** A command replaces its own work and nothing else. */
final class OverwriteTest {
    static final List<String> COMMANDS = List.of("pack", "route", "inspect", "generate");

    @TempDir
    Path folder;

    private Path tables;
    private Path out;

    @BeforeEach
    void bake() throws IOException {
        tables = Baked.fromFile(folder, Baked.ROOMS);
        out = folder.resolve("out.txt");
    }

    @ParameterizedTest
    @FieldSource("COMMANDS")
    void replacesItsOwnWorkEvenThroughALink(String command) throws IOException {
        write(command, out).exits(0);
        write(command, out).exits(0);
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), out);

        write(command, link).exits(0);

        assertTrue(Files.isSymbolicLink(link));
    }

    @ParameterizedTest
    @FieldSource("COMMANDS")
    void keepsEveryOtherFile(String command) throws IOException {
        Path map = folder.resolve("map.txt");
        Files.createSymbolicLink(folder.resolve("soft.txt"), map);
        Files.createLink(folder.resolve("hard.txt"), map);
        Files.createFile(folder.resolve("empty.txt"));
        ImageIO.write(
                new BufferedImage(40, 40, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("art.png").toFile());
        addClassTo(folder.resolve("game.jar"));
        for (String other : COMMANDS) {
            if (!other.equals(command)) {
                write(other, folder.resolve(other + ".txt")).exits(0);
            }
        }
        Map<Path, String> before = contents();

        for (Path file : before.keySet()) {
            write(command, file).isRefused(file.toString());
        }
        write(command, folder.resolve("new/../map.txt")).isRefused("does not exist");
        write(command, Files.createSymbolicLink(out, folder.resolve("nowhere"))).isRefused("would be overwritten");

        assertEquals(before, contents());
    }

    @ParameterizedTest
    @FieldSource("COMMANDS")
    void keepsItsOwnWorkOnceEdited(String command) throws IOException {
        write(command, out).exits(0);
        if (command.equals("pack")) {
            addClassTo(out);
        } else {
            byte[] bytes = Files.readAllBytes(out);
            bytes[60] = (byte) (bytes[60] == '#' ? '.' : '#');
            Files.write(out, bytes);
        }
        Map<Path, String> before = contents();

        write(command, out).isRefused("would be overwritten");

        assertEquals(before, contents());
    }

    @Test
    void keepsItsOwnWorkWhenThatIsItsInput() throws IOException {
        Path pack = folder.resolve("a.waybake");
        write("pack", pack).exits(0);
        Path png = folder.resolve("a.png");
        write("inspect", png).exits(0);

        waybake("pack", pack, "--out", Files.createLink(folder.resolve("hard"), pack))
                .isRefused("input");
        waybake("inspect", Files.createSymbolicLink(folder.resolve("soft.png"), png), "--png", png)
                .isRefused("input");
    }

    @Test
    void refusesBeforeItReadsTheTables() {
        waybake("route", folder.resolve("gone"), "--from", "0,0", "--to", "1,1", "--png", folder.resolve("map.txt"))
                .isRefused("would be overwritten");
    }

    @Test
    void replacesAReleasedPack() throws IOException {
        Files.copy(Path.of("../core/src/test/resources/released/v1/links/tables.waybake"), out);

        write("pack", out).exits(0);

        assertEquals(RouteTables.load(tables).digest(), RouteTables.load(out).digest());
    }

    @Test
    void replacesAnotherGeneratedWorldOnlyByItsReceipt() throws IOException {
        write("generate", out).exits(0);
        byte[] first = Files.readAllBytes(out);
        Path copy = Files.copy(out, folder.resolve("copy.txt"));

        waybake("generate", "--size", 50, "--seed", 7, "--out", out).exits(0);
        waybake("generate", "--size", 50, "--seed", 7, "--out", copy).isRefused("would be overwritten");
        write("generate", copy).exits(0);

        assertFalse(Arrays.equals(first, Files.readAllBytes(out)));
        assertArrayEquals(first, Files.readAllBytes(copy));
    }

    @Test
    void aWriteThatFailsLeavesTheOldFileAndNoOther() throws IOException {
        Output output = Output.claim(Files.writeString(out, "old"), "ours", old -> true);
        Map<Path, String> before = contents();

        assertThrows(
                UncheckedIOException.class,
                () -> output.write(stream -> {
                    stream.write(new byte[1 << 20]);
                    throw new IOException("No space left on device");
                }));

        assertEquals(before, contents());
    }

    @Test
    void keepsAFileThatIsSavedDuringTheWork() throws IOException {
        Output output = Output.claim(out, "ours", old -> false);

        assertThrows(BadInputException.class, () -> output.write(stream -> Files.writeString(out, "mine")));

        assertEquals("mine", Files.readString(out));
    }

    private Run write(String command, Path file) {
        return switch (command) {
            case "pack" -> waybake("pack", tables, "--out", file);
            case "route" -> waybake("route", tables, "--from", "0,0", "--to", "7,3", "--png", file);
            case "inspect" -> waybake("inspect", folder.resolve("map.txt"), "--png", file);
            default -> waybake("generate", "--size", 40, "--out", file);
        };
    }

    private static void addClassTo(Path zip) throws IOException {
        try (FileSystem files = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
            Files.writeString(files.getPath("Game.class"), "mine");
        }
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(file, Arrays.toString(Files.readAllBytes(file)));
            }
        }
        return contents;
    }
}
