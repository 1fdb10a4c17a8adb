package dev.waybake.jobs.bake;

import dev.waybake.internal.format.FolderStorage;
import dev.waybake.internal.format.Storage;
import dev.waybake.jobs.input.InputFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A place on a local or mounted disk.
 *
 * @param given the path as the user gave it, for messages
 * @param workingFolder what the path is relative to, which is not an executor's own working folder
 */
public record LocalPlace(File given, File workingFolder) implements Place {
    private static final Pattern URL = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:/.*");

    public static LocalPlace of(Path path) {
        return new LocalPlace(path.toFile(), new File("").getAbsoluteFile());
    }

    /** Whether a name starts with a scheme, such as {@code s3a:}. */
    public static boolean isUrl(String name) {
        return URL.matcher(name).matches();
    }

    @Override
    public String name() {
        return given.getName();
    }

    @Override
    public Place child(String name) {
        return new LocalPlace(new File(given, name), workingFolder);
    }

    @Override
    public boolean isFolder() {
        return Files.isDirectory(path());
    }

    @Override
    public List<Place> children() throws IOException {
        try (Stream<Path> entries = Files.list(path())) {
            return entries.map(entry -> child(entry.toFile().getName())).toList();
        }
    }

    @Override
    public long length() throws IOException {
        return Files.isRegularFile(path()) ? Files.size(path()) : -1;
    }

    @Override
    public InputFile asFile() {
        return InputFile.of(given.getAbsoluteFile().toPath().equals(path()) ? given.toPath() : path());
    }

    @Override
    public Storage asFolder() {
        return new FolderStorage(path());
    }

    /** Where it is, whatever the working folder. */
    public Path path() {
        return workingFolder.toPath().resolve(given.toPath());
    }
}
