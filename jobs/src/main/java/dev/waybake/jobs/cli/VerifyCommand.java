package dev.waybake.jobs.cli;

import dev.waybake.RouteTables;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.tables.Tables;
import dev.waybake.internal.util.Locations;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.lists.Scenario;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.jobs.verify.Checker;
import dev.waybake.jobs.verify.PlainRules;
import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapChanges;
import dev.waybake.map.MapSource;
import dev.waybake.map.Profile;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Checks tables against a scenario, against plain Dijkstra, and against their map as it is today. */
@Command(
        name = "verify",
        description = "Check routes against a scenario or plain Dijkstra, and the tables against their map.",
        sortOptions = false)
final class VerifyCommand implements Callable<Integer> {
    private static final int LISTED_FAULTS = 10;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "TABLES", description = TablesOptions.TABLES)
    Path path;

    @Mixin
    TripOptions trips;

    @Option(
            names = "--map",
            paramLabel = "FILE",
            description = "The source map, or its folder, if it has moved since the bake.")
    @Nullable
    Path movedMap;

    @Mixin
    TablesOptions options;

    @Override
    public Integer call() {
        int randomCount = trips.randomCount();
        RouteTables tables = options.load(path);
        if (options.memory > 0) {
            // Loading on demand would check only the files that the routes happen to need.
            TableSource files = Tables.open(path);
            files.checkFiles();
        }
        List<Profile> profiles = options.profiles(tables.options());
        List<Scenario> rows = trips.rows(tables.map());
        boolean right = fitsSource(tables.map());
        if (!rows.isEmpty()) {
            Checker checker = checker(tables, options.profile(tables.options()));
            for (Scenario row : rows) {
                checker.checkRow("line " + row.line() + ", ", TripOptions.of(row), row.length(), row.tolerance());
            }
            right &= report("scenario", checker);
        }
        if (randomCount > 0) {
            for (Profile profile : profiles) {
                Checker checker = checker(tables, profile);
                checker.checkRandom(randomCount, trips.seed);
                right &= report("profile " + profile.name() + " against Dijkstra, seed " + trips.seed, checker);
            }
        }
        return right ? Main.OK : Main.NO;
    }

    private static Checker checker(RouteTables tables, Profile profile) {
        return new Checker(new PlainRules(tables.map(), profile), tables.navigator(profile.name()));
    }

    private boolean report(String what, Checker checker) {
        PrintWriter out = spec.commandLine().getOut();
        List<String> faults = checker.faults();
        out.println(what + ": " + (checker.checked() - faults.size()) + " of " + checker.checked() + " right"
                + (checker.withoutRoute() == 0 ? "" : " (" + checker.withoutRoute() + " have no route)"));
        faults.stream().limit(LISTED_FAULTS).forEach(fault -> out.println("  " + fault));
        if (faults.size() > LISTED_FAULTS) {
            out.println("  and " + (faults.size() - LISTED_FAULTS) + " more");
        }
        return faults.isEmpty();
    }

    private boolean fitsSource(GridMap baked) {
        PrintWriter out = spec.commandLine().getOut();
        if (ImportOptions.of(baked.info()).hasHiddenPaths()) {
            out.println(
                    "source: not compared, as a pack does not say where all the map's files are; verify the folder");
            return true;
        }
        Optional<Path> file = Optional.ofNullable(movedMap)
                .map(moved -> inFolder(moved, baked))
                .or(() -> MapSource.of(baked.info()).stream()
                        .flatMap(this::placesOf)
                        .filter(File::isFile)
                        .map(File::toPath)
                        .findFirst());
        if (file.isEmpty()) {
            out.println("source: not compared, as no map file was found; name it with --map");
            return true;
        }
        Optional<String> change = change(baked, file.get());
        out.println("source: " + file.get()
                + (ImportOptions.of(baked.info()).joined().size() > 1 ? ", with the maps joined to it," : "")
                + change.map(how -> " has changed since the bake, so bake again: " + how)
                        .orElse(" fits the tables"));
        return change.isEmpty();
    }

    /** A folder stands for the source's file in it, which for a joined world leads to the rest. */
    private static Path inFolder(Path moved, GridMap baked) {
        return MapSource.of(baked.info())
                .filter(source -> Files.isDirectory(moved))
                .map(source -> moved.resolve(Locations.nameOf(source.file())))
                .orElse(moved);
    }

    /** Where the map may be: at its path from the tables' folder, or beside a pack. */
    private Stream<File> placesOf(MapSource source) {
        if (Locations.isAbsolute(source.file())) {
            // Tables of the first release hold the path in full, and as it was typed.
            return Stream.of(new File(source.file()), new File(source.fileAsGiven()));
        }
        Path folder = Files.isDirectory(path) ? path : path.toAbsolutePath().resolveSibling("");
        try {
            return Stream.of(new File(folder.toRealPath().toFile(), source.file())
                    .toPath()
                    .normalize()
                    .toFile());
        } catch (IOException | InvalidPathException notOnThisSystem) {
            return Stream.empty();
        }
    }

    private Optional<String> change(GridMap baked, Path file) {
        try {
            return MapChanges.between(
                    baked,
                    MapFiles.read(InputFile.of(file), ImportOptions.of(baked.info()))
                            .map());
        } catch (BadInputException unreadable) {
            if (movedMap != null) {
                throw unreadable;
            }
            return Optional.of(String.valueOf(unreadable.getMessage()));
        }
    }
}
