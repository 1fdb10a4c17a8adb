package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Allocations;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Queries on an edited map allocate nothing, and what an edit allocates does not depend on the map. */
final class EditMemoryTest {
    @Test
    void queriesForOneNpcAfterAnotherAllocateNothing() {
        GridMap map = GridMap.builder(70, 70)
                .fill(0, 0, 70, 70, Terrain.GROUND)
                .fill(15, 10, 2, 60, Terrain.WALL)
                .fill(45, 10, 2, 60, Terrain.WALL)
                .build();
        World world = new World(
                RouteTables.bake(map, Profile.DEFAULT, Profile.named("rook").withMoves(Moves.FOUR)));
        world.block(30, 0, 1, 60);
        Npc[] npcs = {world.npc(), world.npc(), world.npc("rook"), world.npc()};
        npcs[0].open(30, 20);
        npcs[1].link(5, 5, 60, 60, 3);
        npcs[2].unlink(10, 65, 11, 65);
        npcs[3].reprice("ground", 2);
        Navigator nav = world.navigator();
        RouteSearch search = new RouteSearch(nav);
        Route route = new Route();
        NextStep step = new NextStep();
        Blockers blockers = new Blockers();
        int[] found = {0};
        assertEquals(0, Allocations.onceWarm(() -> {
            for (int i = 0; i < 60; i++) {
                nav.actFor(npcs[i % npcs.length]);
                nav.route(3, i, 66, 69 - i, route);
                found[0] += nav.isWalkable(route) ? 1 : 0;
                nav.nextStep(3, i, 66, i, blockers.clear().add(4, i).add(i, 62, 2, 2), step);
                search.begin(66, i, 3, i);
                search.resume(50, route);
            }
        }));
        assertTrue(found[0] > 50);
    }

    @Test
    void anNpcAndItsEditsTakeTheSameMemoryOnAnyMap() {
        List<Long> bytes = List.of(bytesForAnNpc(64), bytesForAnNpc(1024));
        assertEquals(bytes.get(0), bytes.get(1), 1000);
        assertTrue(bytes.get(1) < 20_000, bytes.toString());
    }

    private static long bytesForAnNpc(int side) {
        World world = new World(RouteTables.bake(
                GridMap.builder(side, side).fill(0, 0, 8, 8, Terrain.GROUND).build()));
        return Allocations.onceWarm(() -> {
            Npc npc = world.npc();
            for (int i = 0; i < 10; i++) {
                npc.open(i * side / 10, i * side / 10);
            }
        });
    }
}
