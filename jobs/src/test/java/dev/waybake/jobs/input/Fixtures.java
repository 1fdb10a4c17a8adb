package dev.waybake.jobs.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.junit.jupiter.api.function.Executable;

/** A folder of files in memory, and checks on what is read from them. */
final class Fixtures {
    private final Map<String, byte[]> contents = new HashMap<>();

    InputFile file(String name, String text) {
        return file(name, text.getBytes(StandardCharsets.UTF_8));
    }

    InputFile file(String name, byte[] bytes) {
        contents.put(name, bytes);
        return named(name);
    }

    ImportedMap read(String name, String text) {
        return read(name, text, ImportOptions.NONE);
    }

    ImportedMap read(String name, String text, ImportOptions options) {
        return MapFiles.read(file(name, text), options);
    }

    /** Options with a legend of values and meanings in turn. */
    static ImportOptions legend(String... pairs) {
        Map<String, String> legend = new HashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            legend.put(pairs[i], pairs[i + 1]);
        }
        return new ImportOptions(Map.of(), legend, Map.of(), Map.of());
    }

    static ImportOptions option(ImportOptions.Setting setting, String value) {
        return ImportOptions.NONE.with(setting, value);
    }

    /** Rows with spaces between: '#', '.', or the first letter of a terrain's name, a capital if it is a wall. */
    static String draw(GridMap map) {
        StringJoiner rows = new StringJoiner(" ");
        for (int y = 0; y < map.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < map.width(); x++) {
                Terrain kind = map.info().terrain().get(map.kindAt(x, y));
                char letter = kind.name().charAt(0);
                char named = kind.isWall() ? Character.toUpperCase(letter) : Character.toLowerCase(letter);
                row.append(kind.equals(Terrain.WALL) ? '#' : kind.equals(Terrain.GROUND) ? '.' : named);
            }
            rows.add(row);
        }
        return rows.toString();
    }

    static void assertGrid(String expected, ImportedMap read) {
        assertEquals(expected, draw(read.map()));
    }

    static void assertNoted(ImportedMap read, String phrase) {
        assertTrue(read.notes().toString().contains(phrase), read.notes().toString());
    }

    static void assertRefused(Executable reading, String... phrases) {
        String message = assertThrows(BadInputException.class, reading).getMessage();
        for (String phrase : phrases) {
            assertTrue(message.contains(phrase), message);
        }
    }

    private InputFile named(String name) {
        return new InputFile() {
            @Override
            public String location() {
                return name;
            }

            @Override
            public InputStream open() throws IOException {
                if (!contents.containsKey(name)) {
                    throw new NoSuchFileException(name);
                }
                return new ByteArrayInputStream(contents.get(name));
            }

            @Override
            public InputFile sibling(String relative) {
                return named(Path.of(name)
                        .resolveSibling(relative)
                        .normalize()
                        .toString()
                        .replace('\\', '/'));
            }
        };
    }
}
