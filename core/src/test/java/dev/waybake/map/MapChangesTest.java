package dev.waybake.map;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What counts as a change of the map since the bake. */
class MapChangesTest {
    private final GridMap baked = GridMap.drawn("23. .#.");

    @Test
    void theOrderOfKindsAndThePropertiesDoNotCount() {
        GridMap same = GridMap.drawn("33. .#.").toBuilder()
                .set(0, 0, Terrain.ofCost(2))
                .property("source.file", "elsewhere")
                .build();
        assertEquals(Optional.empty(), MapChanges.between(baked, same));
    }

    @Test
    void cellsSizeOriginAndLinksDo() {
        assertEquals("cell 1,1 was wall and is now ground", change(GridMap.drawn("23. ...")));
        assertEquals(
                "2 cells differ; the first, 0,0 was '2' (2.0) and is now '3' (3.0)", change(GridMap.drawn("32. .#.")));
        assertEquals(
                "the map was 3 by 2 cells from 0,0 and is now 3 by 2 cells from -1,0",
                change(baked.toBuilder().origin(-1, 0).build()));
        assertEquals(
                "the links differ: there were 0 and there are now 1",
                change(baked.toBuilder().link(new Link(0, 0, 2, 1, 1)).build()));
    }

    private String change(GridMap current) {
        return MapChanges.between(baked, current).orElseThrow();
    }
}
