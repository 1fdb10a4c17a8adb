package dev.waybake.jobs.input;

import dev.waybake.map.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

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
    public List<String> nearest(String extension) {
        String up = "";
        for (Path folder = path.toAbsolutePath().normalize().getParent(); folder != null; folder = folder.getParent()) {
            String[] names = folder.toFile()
                    .list((parent, name) -> !name.startsWith(".")
                            && name.toLowerCase(Locale.ROOT).endsWith("." + extension));
            if (names != null && names.length > 0) {
                return Arrays.stream(names).sorted().map(up::concat).toList();
            }
            up += "../";
        }
        return List.of();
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
