package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Terrain;
import org.junit.jupiter.api.Test;

/** What a navigator knows of islands outlasts an edit that parts and joins nothing, and no other. */
final class KeptIslandsTest {
    private static final int SIDE = 400;
    private static final int ROCK = SIDE + 100;
    private static final int LAST = SIDE - 1;

    @Test
    void aWallOnOpenGroundIsNoReasonToSearchAgain() {
        Navigator nav = learned(fieldBesideRock());
        nav.world().block(200, 200);
        long before = nav.live().work();

        assertEquals(Status.FOUND, nav.reachability(0, 0, LAST, LAST));
        assertTrue(nav.live().work() - before < 5, "work " + (nav.live().work() - before));
    }

    @Test
    void aLinkIntoRockLeadsSomewhereOnceThatIsDug() {
        Navigator nav = learned(fieldBesideRock().link(new Link(5, 5, ROCK, 5, 1)));
        nav.world().open(ROCK, 5);

        assertEquals(Status.FOUND, nav.reachability(0, 0, ROCK, 5));
    }

    @Test
    void aFenceBetweenTwoOneWayFencesShutsACorridor() {
        Navigator nav = learned(fieldBesideRock()
                .fill(SIDE, 5, 10, 1, Terrain.GROUND)
                .fence(new Fence(SIDE + 3, 5, CellSide.EAST).asOneWay())
                .fence(new Fence(SIDE + 5, 5, CellSide.EAST).asOneWay()));
        Status before = nav.reachability(0, 0, SIDE + 9, 5);
        Status back = nav.reachability(SIDE + 9, 5, 0, 0);
        nav.world().fence(new Fence(SIDE + 4, 5, CellSide.EAST));

        assertTrue(before == Status.FOUND ^ back == Status.FOUND);
        assertEquals(Status.UNREACHABLE, nav.reachability(0, 0, SIDE + 9, 5));
        assertEquals(Status.UNREACHABLE, nav.reachability(SIDE + 9, 5, 0, 0));
    }

    @Test
    void aDeniedTagTakesItsLinkAway() {
        Navigator nav = World.of(fieldBesideRock()
                        .set(ROCK, 5, Terrain.GROUND)
                        .link(new Link(5, 5, ROCK, 5, 1, "ferry"))
                        .build())
                .navigator();
        // So many sets of tags must share routers.
        for (int i = 0; i < 40; i++) {
            Npc npc = nav.world().npc();
            boolean denied = Integer.bitCount(i) % 2 == 0;
            npc.deny("guild " + i);
            npc.deny(denied ? "ferry" : "toll");

            assertEquals(
                    denied ? Status.UNREACHABLE : Status.FOUND,
                    nav.actFor(npc).reachability(0, 0, ROCK, 5),
                    "NPC " + i);
        }
    }

    private static GridMap.Builder fieldBesideRock() {
        return GridMap.builder(2 * SIDE, SIDE).fill(0, 0, SIDE, SIDE, Terrain.GROUND);
    }

    private static Navigator learned(GridMap.Builder map) {
        Navigator nav = World.of(map.build()).navigator();
        nav.live().learnIslands();
        return nav;
    }
}
