package dev.waybake.jobs.input;

import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** A file on this machine. */
record LocalFile(Path path) implements InputFile {
    @Override
    public String location() {
        return path.toString();
    }

    @Override
    public String absoluteLocation() {
        return path.toAbsolutePath().normalize().toString();
    }

    @Override
    public InputStream open() throws IOException {
        return Files.newInputStream(path);
    }

    @Override
    public List<String> namesIn(String folder) {
        String[] names = path.resolveSibling(folder).toFile().list();
        return names == null ? List.of() : List.of(names);
    }

    @Override
    public InputFile sibling(String relative) {
        try {
            return new LocalFile(path.resolveSibling(relative));
        } catch (InvalidPathException e) {
            throw new BadInputException(path + " names '" + relative + "', which is no valid path here", e);
        }
    }
}
