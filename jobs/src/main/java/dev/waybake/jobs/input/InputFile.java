package dev.waybake.jobs.input;

import dev.waybake.map.BadInputException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A user's file, on any file system. */
public interface InputFile {
    /** Makes something of a file's bytes. */
    @FunctionalInterface
    interface Parser<T> {
        T parse(InputStream in) throws IOException;
    }

    /** A file on this machine. */
    static InputFile of(Path path) {
        return new LocalFile(path);
    }

    /** Where the file is, as the user wrote it; messages show this. */
    String location();

    /** Where the file is, whatever the working folder. */
    default String absoluteLocation() {
        return location();
    }

    InputStream open() throws IOException;

    /** The bytes from this offset on; a file system that can seek should. */
    default InputStream open(long offset) throws IOException {
        InputStream in = open();
        in.skipNBytes(offset);
        return in;
    }

    /** The file at this path from the folder that holds this one. */
    InputFile sibling(String relative);

    /** The names in the folder at this path from this file's; none where folders cannot be listed. */
    default List<String> namesIn(String folder) {
        return List.of();
    }

    /**
     * The paths to the files with an extension in this file's folder or, if it has none, the nearest above that has.
     */
    default List<String> nearest(String extension) {
        long depth =
                absoluteLocation().chars().filter(c -> c == '/' || c == '\\').count();
        for (int steps = 0; steps < depth; steps++) {
            String up = "../".repeat(steps);
            List<String> found = namesIn(up + ".").stream()
                    .filter(name -> !name.startsWith(".")
                            && name.toLowerCase(Locale.ROOT).endsWith("." + extension))
                    .sorted()
                    .map(up::concat)
                    .toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    /** The name without its folder. */
    default String name() {
        String location = location().replace('\\', '/');
        return location.substring(location.lastIndexOf('/') + 1);
    }

    /** What follows the last dot of the name, in lower case. */
    default String extension() {
        int dot = name().lastIndexOf('.');
        return dot < 0 ? "" : name().substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** How messages name a line of this file. */
    default String at(long line) {
        return location() + ", line " + line;
    }

    /** Parses the whole file; a failure to read it becomes bad input. */
    default <T> T read(Parser<T> parser) {
        return read(0, parser);
    }

    /** Parses the file from an offset on; a failure to read it becomes bad input. */
    default <T> T read(long offset, Parser<T> parser) {
        try (InputStream in = offset == 0 ? open() : open(offset)) {
            return parser.parse(in);
        } catch (FileNotFoundException | NoSuchFileException e) {
            throw new BadInputException(location() + " does not exist; check the path", e);
        } catch (AccessDeniedException e) {
            throw new BadInputException(location() + " may not be read; check its permissions", e);
        } catch (CharacterCodingException e) {
            throw new BadInputException(location() + " is not UTF-8 text; save it as UTF-8", e);
        } catch (IOException e) {
            throw new BadInputException(location() + " cannot be read: " + e.getMessage(), e);
        }
    }
}
