package dev.waybake.jobs.cli;

import dev.waybake.RouteTables;
import dev.waybake.World;
import dev.waybake.jobs.bake.LocalPlaces;
import dev.waybake.jobs.bake.MapList;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.ImportedMap;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.config.Config;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What a command asks its queries of: tables, or a map that is read as {@code bake} would and needs no bake. */
final class WorldOptions {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MAP|TABLES", description = "A map file, a folder that bake wrote, or a packed file.")
    Path path;

    @Option(names = "--join", description = "Take the maps in a folder as one world.")
    boolean join;

    @Mixin
    TablesOptions tables;

    @Mixin
    ProfileOptions profiles;

    @Mixin
    PartOptions part;

    /** A map, and what its options would bake. */
    record Unbaked(GridMap map, BakeOptions options) {}

    World open() throws IOException {
        if (!join && (!MapFiles.hasMapName(InputFile.of(path)) || TablesOptions.areTables(path))) {
            return new World(loadTables());
        }
        Unbaked read = readMap(config());
        return World.of(read.map(), read.options());
    }

    /** Options that describe a map are refused. */
    RouteTables loadTables() {
        if (profiles.isGiven() || !part.over(ImportOptions.NONE).equals(ImportOptions.NONE)) {
            throw new BadInputException(path + " is no map file, and tables keep the options of their bake; give"
                    + " the map in their place, or leave out the options that describe a map and its profiles");
        }
        return tables.load(path);
    }

    /** What the options say of a map. Notes go to standard error. */
    Config config() throws IOException {
        if (tables.memory != 0) {
            throw new BadInputException("--memory loads tables on demand, but " + path + " is a map; leave it out");
        }
        profiles.check();
        Config config = profiles.config(ProfileOptions.Finder.LOCAL);
        config.notes().forEach(spec.commandLine().getErr()::println);
        return config;
    }

    /** Notes go to standard error. */
    Unbaked readMap(Config config) throws IOException {
        ImportOptions settings = part.over(config.importOptions());
        ImportedMap imported = join
                ? MapFiles.join(MapList.toJoin(List.of(new LocalPlaces().place(path.toString()))), settings)
                : MapFiles.read(InputFile.of(path), settings);
        imported.notes().forEach(spec.commandLine().getErr()::println);
        return new Unbaked(imported.map(), config.bakeOptions(imported.map().info()));
    }

    Profile profile(World world) {
        return tables.profile(world.options());
    }
}
