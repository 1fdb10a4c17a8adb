package dev.waybake.bench.suites;

import dev.waybake.bench.measure.Case;
import dev.waybake.bench.measure.Trips;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.lists.Scenario;
import dev.waybake.jobs.input.lists.ScenarioFile;
import dev.waybake.jobs.input.maps.MapFiles;
import dev.waybake.jobs.verify.Trip;
import dev.waybake.map.GridMap;
import java.io.File;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;

/** A map on disk. A Moving AI map has its scenario beside it, as NAME.map.scen. */
public record MapFile(File file) implements Serializable {
    /** The maps that most targets are set on. */
    static final List<String> SIX =
            List.of("brc202d", "Aftershock", "16room_000", "maze512-8-0", "TheFrozenSea", "Berlin_0_1024");

    /** The drawn maps with terrain costs that targets are set on. */
    static final List<String> WEIGHTED_SIX =
            List.of("outdoor-trails", "colony-256", "island-256", "colony-512", "island-512", "mysticisles");

    String name() {
        return MapFiles.nameOf(InputFile.of(path()));
    }

    Path scenario() {
        return Path.of(file + ".scen");
    }

    Path path() {
        return file.toPath();
    }

    Case as(String variant) {
        return new Case(name(), variant);
    }

    GridMap read() {
        return MapFiles.read(InputFile.of(path()), ImportOptions.NONE).map();
    }

    /** The rows that have a route; a scenario gives a length of 0 to ends that nothing joins. */
    List<Scenario> rows() {
        return ScenarioFile.read(InputFile.of(scenario())).stream()
                .filter(row -> row.length() > 0 || (row.startX() == row.goalX() && row.startY() == row.goalY()))
                .toList();
    }

    Trips trips() {
        return trips(rows());
    }

    static Trips trips(List<Scenario> rows) {
        return new Trips(rows.stream()
                .map(row -> new Trip(row.startX(), row.startY(), row.goalX(), row.goalY()))
                .toList());
    }

    static List<Case> cases(List<String> maps, String variant) {
        return maps.stream().map(map -> new Case(map, variant)).toList();
    }
}
