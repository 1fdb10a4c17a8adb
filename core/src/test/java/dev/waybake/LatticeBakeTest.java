package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.internal.bake.Bake;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Terrain;
import dev.waybake.testing.RandomMaps;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** What lattice bakes leave out, and how they share their work. */
class LatticeBakeTest {
    private static final Terrain MUD = Terrain.ofCost(2);

    @Test
    void islandsInTheLargestMapTakeOnlyTheirOwnSteps() {
        GridMap map = GridMap.builder(32_768, 32_768)
                .fill(0, 0, 20, 20, Terrain.GROUND)
                .fill(16_000, 9000, 20, 20, MUD)
                .fill(32_748, 32_748, 20, 20, Terrain.GROUND)
                .link(new Link(19, 0, 16_000, 9000, 5))
                .link(new Link(16_019, 9000, 32_748, 32_767, 7))
                .build();
        Map<String, Integer> steps = mostSteps(map, BakeOptions.DEFAULT);
        RouteTables tables = RouteTables.bake(map);
        AtomicInteger portals = new AtomicInteger();
        tables.forEachPortal("default", (x, y, level) -> portals.incrementAndGet());

        for (String stage : Set.of("portals", "levels", "rows", "tables")) {
            assertTrue(steps.get(stage) <= 12, steps.toString());
        }
        assertEquals(19 + 5 + 2 * 19 + 7 + 19, tables.navigator().distance(0, 0, 32_767, 32_767), 1e-9);
        assertEquals(tables.summaries().get(0).portals(), portals.get());
    }

    @Test
    void aOneWayLinkDoublesTheLabelsButNotTheEntries() {
        GridMap map = GridMap.builder(30, 30)
                .fill(0, 0, 30, 30, Terrain.GROUND)
                .set(5, 5, MUD)
                .link(new Link(0, 0, 29, 0, 1))
                .build();
        Set<String> parts =
                Bake.inMemory(map, BakeOptions.DEFAULT, new BakeListener() {}).parts();
        Navigator nav = RouteTables.bake(map).navigator();

        assertTrue(parts.contains("set-0/rows_back/r0"), parts.toString());
        assertFalse(parts.contains("set-0/entries_back/r0"), parts.toString());
        assertEquals(3, nav.distance(1, 0, 28, 0), 1e-9);
        assertEquals(27, nav.distance(28, 0, 1, 0), 1e-9);
    }

    @Test
    void aMapOfManyRegionsSharesOutTheTreesThatRankItsPortals() {
        SplittableRandom random = new SplittableRandom(1);
        GridMap map = RandomMaps.withTerrain(
                random,
                GridMap.builder(128, 128).fill(0, 0, 128, 128, Terrain.GROUND).build());
        BakeOptions options = BakeOptions.DEFAULT.withRegion(16);

        assertTrue(mostSteps(map, options).containsKey("trees"));
        BakedRoutesTest.check(random, RouteTables.bake(map, options), "shared trees");
    }

    /** For each name of a stage: the most steps that one such had. */
    private static Map<String, Integer> mostSteps(GridMap map, BakeOptions options) {
        Map<String, Integer> most = new HashMap<>();
        Bake.inMemory(map, options, new BakeListener() {
            @Override
            public void stageStarted(String stage, int steps) {
                most.merge(stage, steps, Math::max);
            }
        });
        return most;
    }
}
