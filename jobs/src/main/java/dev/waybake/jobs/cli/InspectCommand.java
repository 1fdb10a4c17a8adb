package dev.waybake.jobs.cli;

import dev.waybake.ProfileSummary;
import dev.waybake.RouteTables;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.config.Config;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.jobs.output.PictureFile;
import dev.waybake.jobs.picture.Overviews;
import dev.waybake.jobs.verify.Islands;
import dev.waybake.jobs.verify.Islands.Island;
import dev.waybake.jobs.verify.PlainRules;
import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapSource;
import dev.waybake.map.Profile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Describes and draws a map or its tables. */
@Command(name = "inspect", description = "Describe and draw a map, or its tables.", sortOptions = false)
final class InspectCommand implements Callable<Integer> {
    private static final int LISTED_ISLANDS = 10;

    @Spec
    CommandSpec spec;

    @Mixin
    WorldOptions source;

    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    @Option(
            names = "--png",
            paramLabel = "FILE",
            description = "Draw a map's terrain and islands, or the sectors and portals of tables.")
    @Nullable
    Path png;

    @Override
    public Integer call() throws IOException {
        Path configFile = source.profiles.configFile == null ? null : Path.of(source.profiles.configFile);
        PictureFile picture =
                png == null ? null : PictureFile.claim(png, PictureFile.Format.PNG, "inspect", source.path, configFile);
        (!source.join && TablesOptions.areTables(source.path) ? inspectTables(picture) : inspectMap(picture))
                .print(spec.commandLine().getOut(), json);
        return Main.OK;
    }

    private Report inspectMap(@Nullable PictureFile picture) throws IOException {
        Config config = source.config();
        List<Report> layers =
                source.join ? List.of() : layers(InputFile.of(source.path), source.part.over(config.importOptions()));
        WorldOptions.Unbaked read;
        try {
            read = source.readMap(config);
        } catch (BadInputException e) {
            // The layers are what the user needs to choose one.
            new Report().withTable("layers", layers).print(spec.commandLine().getErr(), false);
            throw e;
        }
        GridMap map = read.map();
        BakeOptions bake = read.options();
        Profile profile = source.tables.profile(bake);
        map.info().checkProfile(profile);
        Islands islands = new Islands(map, profile);
        if (picture != null) {
            picture.write(Overviews.ofMap(new PlainRules(map, profile), islands).png());
        }
        List<Report> largest = IntStream.rangeClosed(1, Math.min(islands.count(), LISTED_ISLANDS))
                .mapToObj(islands::numbered)
                .map(island -> describe(island, Areas.of(map.info().areas())))
                .toList();
        return MapFacts.of(map)
                .withTable(
                        "profiles",
                        source.tables.profiles(bake).stream()
                                .map(each -> MapFacts.of(each, map.info().grid()))
                                .toList())
                .withTable("layers", layers)
                .with("islands", islands.count())
                .withTable("largest_islands", largest);
    }

    private Report inspectTables(@Nullable PictureFile picture) throws IOException {
        RouteTables tables = source.loadTables();
        List<Report> profiles = new ArrayList<>();
        for (Profile profile : source.tables.profiles(tables.options())) {
            profiles.add(describe(tables, profile));
        }
        if (picture != null) {
            Profile profile = source.tables.profile(tables.options());
            picture.write(Overviews.ofTables(tables, profile, summary(tables, profile))
                    .png());
        }
        Report report = MapFacts.of(tables.map()).withTable("profiles", profiles);
        MapSource.of(tables.map().info()).ifPresent(map -> report.with("source", map.file()));
        return report.with("loaded_bytes", tables.bytes()).with("digest", tables.digest());
    }

    private static ProfileSummary summary(RouteTables tables, Profile profile) {
        return tables.summaries().stream()
                .filter(summary -> summary.name().equals(profile.name()))
                .findFirst()
                .orElseThrow();
    }

    private static List<Report> layers(InputFile file, ImportOptions settings) {
        return MapFiles.layers(file, settings).stream()
                .map(one -> new Report()
                        .with("name", one.name())
                        .with("kind", one.kind())
                        .with("visible", one.visible())
                        .with("cells", one.cells()))
                .toList();
    }

    private static Report describe(Island island, Areas areas) {
        Area area = areas.at(island.x(), island.y());
        Report report = new Report().with("number", island.number()).with("cells", island.cells());
        if (!areas.isEmpty()) {
            report.with("area", area == null ? "" : area.name());
        }
        return report.with("x", areas.ownX(island.x(), island.y())).with("y", areas.ownY(island.x(), island.y()));
    }

    private static Report describe(RouteTables tables, Profile profile) {
        ProfileSummary summary = summary(tables, profile);
        return MapFacts.of(profile, tables.map().info().grid())
                .with("open_cells", summary.openCells())
                .with("portal_kind", summary.portalKind())
                .with("portals", summary.portals())
                .with("sector", summary.sector())
                .with("levels", summary.levels())
                .with("loaded_bytes", summary.bytes());
    }
}
