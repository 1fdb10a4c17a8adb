package dev.waybake.jobs.bake;

import dev.waybake.internal.bake.Bake;
import dev.waybake.internal.format.Hashes;
import dev.waybake.internal.format.Manifest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The code that is running. */
public final class Build {
    /** Differs between jars, so that one Waybake never reuses the half-done work of another. */
    static final String ID = Manifest.VERSION + jar().map(Build::checksum).orElse("");

    private Build() {}

    /** The jar that holds the bake's steps, unless they run from a folder of classes. */
    public static Optional<Path> jar() {
        try {
            return Optional.of(Bake.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .filter(uri -> uri.getScheme().equals("file"))
                    .map(Path::of)
                    .filter(Files::isRegularFile);
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    private static String checksum(Path jar) {
        try {
            return Hashes.checksum(Files.readAllBytes(jar));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
