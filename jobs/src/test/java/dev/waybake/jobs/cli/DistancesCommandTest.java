package dev.waybake.jobs.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.Spot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Distances between lists of points, from the command line. */
final class DistancesCommandTest {
    private static final String TOWNS = "id,x,y\nwest,0,0\neast,8,0\n";

    @TempDir
    Path temp;

    private Path tables;
    private Path out;

    @BeforeEach
    void bake() {
        tables = Baked.of(temp, Baked.ROOMS);
        out = temp.resolve("out.csv");
    }

    @Test
    void costsAndNearestGoalsAreDijkstrasInAnyOrder() throws IOException {
        for (int seed = 0; seed < 40; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.map(random, 24);
            Profile profile = RandomMaps.profile(random, map);
            tables = Baked.of(temp.resolve("seed" + seed), map, profile);
            Reference reference = new Reference(map, profile);
            List<Spot> starts = Stream.generate(() -> RandomMaps.end(random, reference))
                    .limit(30)
                    .toList();
            List<Spot> goals = Stream.generate(() -> RandomMaps.end(random, reference))
                    .limit(seed % 4 == 0 ? 70 : 4)
                    .toList();
            Map<String, Double> all = rows(lines(starts), lines(goals));
            Map<String, Double> nearest = rows(lines(starts), lines(goals), "--nearest");
            int reaching = 0;
            for (int start = 0; start < starts.size(); start++) {
                Field field =
                        reference.from(starts.get(start).x(), starts.get(start).y());
                double least = goals.stream().mapToDouble(field::at).min().orElseThrow();
                int chosen = 0;
                for (int goal = 0; goal < goals.size(); goal++) {
                    String pair = start + "," + goal;
                    double cost = field.at(goals.get(goal));
                    assertEquals(cost, all.getOrDefault(pair, Reference.NONE), 1e-3, "seed " + seed);
                    if (nearest.containsKey(pair)) {
                        assertEquals(least, cost, 1e-3, "seed " + seed);
                        assertEquals(least, nearest.get(pair), 1e-3, "seed " + seed);
                        chosen++;
                    }
                }
                assertEquals(least == Reference.NONE ? 0 : 1, chosen, "seed " + seed);
                reaching += chosen;
            }
            assertEquals(reaching, nearest.size());
            assertEquals(nearest, rows(reversed(starts), reversed(goals), "--nearest"), "seed " + seed);
        }
    }

    @Test
    void misplacedPointsAreCountedAndTheRestAnswered() throws IOException {
        Run run = run("id,x,y\nwall,4,0\nfar,99,0\nok,1,0\nless,-1,0\ncellar,10,0\n", TOWNS + "rock,4,1", "--nearest");
        run.exits(0, "1 row for 5 starts and 3 goals");
        assertEquals(
                List.of(
                        "Skipped 1 start on a wall: 'wall'",
                        "Skipped 2 starts off the map: 'far', 'less'",
                        "Skipped 1 goal on a wall: 'rock'"),
                run.err().lines().toList());
        assertEquals("from,to,cost\nok,west,1.0\n", Files.readString(out));
        run(TOWNS, "id,x,y", "--nearest").exits(0, "0 rows");
        run("id,x,y", TOWNS).exits(0, "0 rows");
    }

    @Test
    void savedFormsAreReadAndIdsStayText() throws IOException {
        String saved = "\uFEFFSpawns, by \"x\r\n\r\nY; ID ;\"X\";Area;Note\r\n0;007;1,0;;a\r\n;;;;\r\n"
                + "0;=A1;2\r\n0; a,b ;3\r\n0;-5;1\r\n0;#1;1\r\n";
        run(saved, TOWNS, "--nearest").exits(0);
        assertEquals(
                "from,to,cost\n007,west,1.0\n'=A1,west,2.0\n\"a,b\",west,3.0\n-5,west,1.0\n\"#1\",west,1.0\n",
                Files.readString(out));
    }

    @Test
    void badPointsAreRefusedWithTheirPlace() throws IOException {
        run("Towns", TOWNS).isRefused("from.csv", "no header");
        run("a,1,0\nid,x,y\nb,1,0", TOWNS).isRefused("from.csv, line 1", "a point before any header");
        run("name,x,y\na,1,0", TOWNS).isRefused("line 1", "no column id");
        run("id,x,y\n\na,1.5,0", TOWNS).isRefused("line 3", "x is '1.5'");
        run("id,x,y\n,1,0", TOWNS).isRefused("line 2", "id is empty");
        run("id,x,y\na,1,0,0", TOWNS).isRefused("line 2", "no column name");
        run(TOWNS, "id,x,y,area\na,1,0,cave").isRefused("to.csv, line 2", "'cave'", "area");
        run(TOWNS, TOWNS, "--profile", "ogre").isRefused("no profile 'ogre'");
        assertFalse(Files.exists(out));
    }

    @Test
    void onlyAnUneditedResultIsReplaced() throws IOException {
        run(TOWNS, TOWNS).exits(0);
        run(TOWNS, TOWNS, "--nearest").exits(0);
        Files.writeString(out, "from,to,cost\nmy,own,1\n");
        run(TOWNS, TOWNS).isRefused("would be overwritten");
        out = temp.resolve("to.csv");
        run(TOWNS, TOWNS).isRefused("input");
        assertEquals(TOWNS, Files.readString(out));
    }

    @Test
    void parquetKeepsTheIdsTypesOnBothEngines() throws IOException, SQLException {
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement sql = duck.createStatement()) {
            Path from = temp.resolve("from.parquet");
            sql.execute(
                    "COPY (SELECT [i] AS other, i::INT AS id, i AS X, 0.0 AS y FROM range(3) t(i)) TO '" + from + "'");
            Path to = Files.writeString(temp.resolve("to.csv"), "id,x,y\n9000000000,0,0");
            out = temp.resolve("out.parquet");
            for (String engine : List.of("--no-spark", "--master=local[2]")) {
                Run.waybake("distances", tables, "--from", from, "--to", to, "--out", out, engine)
                        .exits(0);
                try (ResultSet rows = sql.executeQuery("FROM '" + out + "'")) {
                    for (int id = 0; id < 3; id++) {
                        assertTrue(rows.next());
                        assertEquals(
                                List.of(id, 9_000_000_000L, (double) id),
                                List.of(rows.getObject("from"), rows.getObject("to"), rows.getObject("cost")));
                    }
                    assertFalse(rows.next());
                }
            }
        }
    }

    private static List<String> lines(List<Spot> spots) {
        List<String> lines = new ArrayList<>();
        spots.forEach(spot -> lines.add(lines.size() + "," + spot.x() + "," + spot.y()));
        return lines;
    }

    private static List<String> reversed(List<Spot> spots) {
        List<String> lines = lines(spots);
        Collections.reverse(lines);
        return lines;
    }

    private Map<String, Double> rows(List<String> starts, List<String> goals, String... more) throws IOException {
        run("id,x,y\n" + String.join("\n", starts), "id,x,y\n" + String.join("\n", goals), more)
                .exits(0);
        Map<String, Double> costs = new HashMap<>();
        Files.readAllLines(out).stream().skip(1).forEach(row -> {
            int comma = row.lastIndexOf(',');
            costs.put(row.substring(0, comma), Double.valueOf(row.substring(comma + 1)));
        });
        return costs;
    }

    private Run run(String starts, String goals, String... more) throws IOException {
        Path from = Files.writeString(temp.resolve("from.csv"), starts);
        Path to = Files.writeString(temp.resolve("to.csv"), goals);
        List<Object> args =
                new ArrayList<>(List.of("distances", tables, "--from", from, "--to", to, "--out", out, "--no-spark"));
        args.addAll(List.of(more));
        return Run.waybake(args.toArray());
    }
}
