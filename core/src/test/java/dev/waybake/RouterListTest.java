package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.internal.edit.Terms;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.space.Cell;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** NPCs keep routers of their own for as long as those fit the memory that they are given. */
final class RouterListTest {
    private static final int SIDE = 256;
    private static final int NPCS = 40;

    private final World world = World.of(GridMap.builder(SIDE, SIDE)
            .fill(0, 0, SIDE, SIDE, Terrain.GROUND)
            .fill(0, SIDE / 2, SIDE, SIDE / 2, Terrain.ofCost(2))
            .build());
    private final List<Npc> npcs = Stream.generate(world::npc).limit(NPCS).toList();

    @Test
    void eachKeepsItsOwnWhileTheyFit() {
        RouterList list = new RouterList(64 << 20);
        Set<Router> first = round(list, 5);
        assertEquals(NPCS, first.size());
        assertEquals(first, round(list, 5));
    }

    @Test
    void withNoMemoryAFewServeAll() {
        assertEquals(8, round(new RouterList(0), 5).size());
    }

    @Test
    void someAreGivenUpWhenTheyGrow() {
        long most = 16 << 20;
        RouterList list = new RouterList(most);
        assertEquals(NPCS, round(list, 5).size());
        round(list, SIDE - 1);
        Set<Router> kept = round(list, SIDE - 1);
        assertTrue(kept.size() > 8 && kept.size() < NPCS, kept.size() + " routers");
        assertTrue(kept.stream().mapToLong(Router::bytes).sum() <= most);
    }

    @Test
    void theFloodOfARoutersFieldCountsTowardItsMemory() {
        Router router = world.router(world.state(), 0);
        router.field().aim(new GoalList(SIDE, SIDE).only(Cell.at(0, 0)), true, SIDE * SIDE);
        router.field().distance(Cell.at(SIDE - 1, SIDE - 1));
        assertTrue(router.bytes() >= (long) Long.BYTES * SIDE * SIDE, router.bytes() + " bytes");
    }

    /** Each NPC asks for a route down the diagonal. Returns the routers that answered. */
    private Set<Router> round(RouterList list, int steps) {
        Set<Router> used = new HashSet<>();
        for (Npc npc : npcs) {
            RouterList.Entry entry = list.take(npc, Terms.NONE, false);
            entry = entry != null ? entry : new RouterList.Entry(world.router(world.state(), 0));
            entry.owner = npc;
            list.put(entry);
            entry.router.distance(Cell.at(0, 0), Cell.at(steps, steps));
            used.add(entry.router);
        }
        return used;
    }
}
