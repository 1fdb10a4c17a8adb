package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.internal.tables.Tables;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Allocations;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.SampleTables;
import dev.waybake.testing.Spot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tables give the same cells whether just baked, loaded whole, or loaded on demand under a cap, on any thread. */
class LoadedTablesTest {
    @Test
    void everyWayOfLoadingGivesTheSameCells(@TempDir Path folder) {
        for (int seed = 0; seed < 10; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = seed % 2 == 0 ? RandomMaps.walls(random, 45, 40) : RandomMaps.map(random, 40);
            Profile profile = seed % 2 == 0 ? Profile.DEFAULT : RandomMaps.profile(random, map);
            BakeOptions options = BakeOptions.of(profile).withRegion(16);
            RouteTables baked = RouteTables.bake(map, options);
            RouteTables.bakeInto(folder, map, options);
            RouteTables loaded = RouteTables.load(folder);
            RouteTables capped = RouteTables.open(folder, baked.bytes() / 3);
            capped.prefetch(map.info().originX(), map.info().originY(), 20);
            List<Spot> ends = ends(random, new Reference(map, profile));
            List<List<Spot>> expected = routes(baked, ends);
            String what = "seed " + seed;
            assertEquals(baked.digest(), loaded.digest(), what);
            assertEquals(options, loaded.options(), what);
            assertEquals(map.info(), loaded.map().info(), what);
            Stream.of(loaded, capped, capped, capped)
                    .parallel()
                    .forEach(tables -> assertEquals(expected, routes(tables, ends), what));
        }
    }

    @Test
    void closedTablesAnswerFromMemoryAndSayWhenTheyNeedTheirFile(@TempDir Path temp) throws IOException {
        GridMap map = GridMap.builder(64, 3)
                .fill(0, 0, 64, 3, Terrain.GROUND)
                .set(2, 1, Terrain.WALL)
                .set(60, 1, Terrain.WALL)
                .build();
        Path folder = temp.resolve("tables");
        Path pack = temp.resolve("tables.waybake");
        RouteTables.bakeInto(folder, map, BakeOptions.DEFAULT.withRegion(16));
        SampleTables.pack(Tables.open(folder), pack);
        for (Path path : List.of(folder, pack)) {
            RouteTables tables = RouteTables.open(path, 1 << 20);
            assertEquals(4, tables.navigator().distance(1, 1, 3, 1));
            tables.close();
            tables.close();
            assertEquals(4, tables.navigator().distance(1, 1, 3, 1));
            String message = assertThrows(
                            IllegalStateException.class,
                            () -> tables.navigator().distance(59, 1, 61, 1))
                    .getMessage();
            assertTrue(message.contains(path + " were closed"), message);

            RouteTables whole = RouteTables.load(path);
            whole.close();
            assertEquals(4, whole.navigator().distance(59, 1, 61, 1));
        }
    }

    @Test
    void routesAllocateNothingOnceWarm() {
        for (int seed = 0; seed < 12; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.map(random, 30);
            Profile profile = RandomMaps.profile(random, map);
            Navigator nav = RouteTables.bake(map, profile).navigator();
            Spot[] ends = ends(random, new Reference(map, profile)).toArray(Spot[]::new);
            Route route = new Route();
            long bytes = Allocations.onceWarm(() -> {
                for (int i = 1; i < ends.length; i++) {
                    nav.route(ends[i - 1].x(), ends[i - 1].y(), ends[i].x(), ends[i].y(), route);
                    route.cellCount();
                }
            });
            assertEquals(0, bytes, "seed " + seed);
        }
    }

    private static List<Spot> ends(SplittableRandom random, Reference map) {
        return Stream.generate(() -> RandomMaps.end(random, map)).limit(25).toList();
    }

    private static List<List<Spot>> routes(RouteTables tables, List<Spot> ends) {
        Navigator nav = tables.navigator();
        Route route = new Route();
        return IntStream.range(1, ends.size())
                .mapToObj(i -> {
                    Spot from = ends.get(i - 1);
                    nav.route(from.x(), from.y(), ends.get(i).x(), ends.get(i).y(), route);
                    return RouteChecks.cells(route);
                })
                .toList();
    }
}
