package dev.waybake.jobs.cli;

import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.lists.Scenario;
import dev.waybake.jobs.input.lists.ScenarioFile;
import dev.waybake.jobs.verify.Trip;
import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that tell {@code verify} and {@code bench} which trips to make. */
final class TripOptions {
    private static final int USUAL_COUNT = 1000;
    private static final int HIGHEST_COUNT = 10_000_000;

    @Option(names = "--scen", paramLabel = "FILE", description = "Take the trips of a Moving AI scenario.")
    @Nullable
    Path scenario;

    @Option(names = "--random", paramLabel = "N", description = "Take N random trips (default, without --scen: 1000).")
    @Nullable
    Integer random;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the random trips (default: 1).")
    long seed = 1;

    static Trip of(Scenario row) {
        return new Trip(row.startX(), row.startY(), row.goalX(), row.goalY());
    }

    int randomCount() {
        if (random == null) {
            return scenario == null ? USUAL_COUNT : 0;
        }
        if (random < 1 || random > HIGHEST_COUNT) {
            throw new BadInputException("--random is " + random + "; give 1 to " + HIGHEST_COUNT);
        }
        return random;
    }

    /** The scenario's rows, or none without {@code --scen}. A scenario for a map of another size is refused. */
    List<Scenario> rows(GridMap map) {
        List<Scenario> rows = scenario == null ? List.of() : ScenarioFile.read(InputFile.of(scenario));
        for (Scenario row : rows) {
            if (row.width() != map.width() || row.height() != map.height()) {
                throw new BadInputException(scenario + ", line " + row.line() + " is for a map of " + row.width()
                        + " by " + row.height() + " cells, but the tables' map is " + map.width() + " by "
                        + map.height() + "; give that map's scenario");
            }
        }
        return rows;
    }
}
