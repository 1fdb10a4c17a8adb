package dev.waybake.map;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.RouteTables;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Walls block sight, but for what lies low. */
final class TerrainSightTest {
    @Test
    void waterLavaAndPitsAreClear() {
        for (String name : List.of(
                "water",
                "Deep Water",
                "shallow_water",
                "deepWater",
                "LAVA",
                "water_deep",
                "lava pool",
                "pit2",
                "spike-pits")) {
            assertFalse(Terrain.wall(name).blocksSight(), name);
        }
        for (String name : List.of("wall", "water tower", "pulpit", "lava rock", "breakwater")) {
            assertTrue(Terrain.wall(name).blocksSight(), name);
        }
        assertFalse(new Terrain("smoke", 1).blocksSight());
    }

    @Test
    void tablesKeepWhatTheMapSays() {
        Terrain smoke = new Terrain("smoke", 1).withSight(true);
        GridMap map = GridMap.drawn("..").toBuilder().set(0, 0, smoke).build();
        assertEquals(smoke, RouteTables.bake(map).map().terrainAt(0, 0));
    }
}
