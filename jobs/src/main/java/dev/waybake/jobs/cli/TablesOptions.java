package dev.waybake.jobs.cli;

import dev.waybake.RouteTables;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Profile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that reads tables. */
final class TablesOptions {
    /** The help for the parameter that names them. */
    static final String TABLES = "A folder that bake wrote, or a file that pack wrote.";

    private static final byte[] PACK_START = {'P', 'K', 3, 4};

    @Option(names = "--profile", paramLabel = "P", description = "The kind of NPC.")
    @Nullable
    String profile;

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            converter = ByteSize.class,
            description = "Load regions on demand and keep at most this much of them, such as 512m.")
    long memory;

    /** Whether this is a folder or a pack, and so not a map. */
    static boolean areTables(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            return true;
        }
        try (InputStream in = Files.newInputStream(path)) {
            return Arrays.equals(in.readNBytes(PACK_START.length), PACK_START);
        }
    }

    RouteTables load(Path folderOrPack) {
        return memory == 0 ? RouteTables.load(folderOrPack) : RouteTables.open(folderOrPack, memory);
    }

    /** The profile that was named, or else the only one, or else the default one. */
    Profile profile(BakeOptions bake) {
        List<Profile> baked = bake.profiles();
        if (profile == null && baked.size() == 1) {
            return baked.get(0);
        }
        String name = profile == null ? Profile.DEFAULT.name() : profile;
        return baked.stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no profile '" + name
                        + "'; give --profile one of: "
                        + baked.stream().map(Profile::name).collect(Collectors.joining(", "))));
    }

    /** The profile that was named, or else all of them. */
    List<Profile> profiles(BakeOptions bake) {
        return profile == null ? bake.profiles() : List.of(profile(bake));
    }
}
