package dev.waybake.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.bench.plain.PlainBehaviours;
import dev.waybake.bench.plain.PlainGrid;
import dev.waybake.bench.plain.PlainQueries;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import org.junit.jupiter.api.Test;

/** The plain behaviours keep the manual's rules, so that a fault in the benchmark is the library's. */
final class PlainBehavioursTest {
    @Test
    void onlyANearThreatCornersOneThatIsAtTheEndOfACorridor() {
        PlainGrid corridor = new PlainGrid(GridMap.drawn(".".repeat(20)), Profile.DEFAULT);
        PlainBehaviours npc = new PlainBehaviours(new PlainQueries(corridor));

        assertEquals(Double.POSITIVE_INFINITY, npc.flee(0, 0, 40, 12, 0));
        assertEquals(0, npc.flee(0, 0, 40, 13, 0));
    }
}
