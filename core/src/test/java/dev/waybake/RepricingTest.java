package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** An NPC's prices hold on edited ground, however often they change and whichever edits are baked in. */
final class RepricingTest {
    private static final int GAMES = Integer.getInteger("waybake.games", 24);
    private static final int SIDE = 40;
    private static final List<Terrain> KINDS =
            List.of(Terrain.GROUND, new Terrain("mud", 3), new Terrain("road", 0.5), Terrain.wall("door"));

    @Test
    void anOldNavigatorFindsEachCellAtItsPrice() {
        for (int seed = 0; seed < GAMES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap.Builder drawn = GridMap.builder(SIDE, SIDE).fill(0, 0, SIDE, SIDE, Terrain.GROUND);
            KINDS.forEach(drawn::kind);
            for (int patch = 0; patch < 24; patch++) {
                drawn.fill(random.nextInt(SIDE - 6), random.nextInt(SIDE - 6), 6, 6, RandomMaps.pick(random, KINDS));
            }
            Profile profile = Profile.DEFAULT.withSize(1 + seed % 3);
            play(random, drawn.build(), profile, "seed " + seed);
        }
    }

    private static void play(SplittableRandom random, GridMap map, Profile start, String what) {
        World world = new World(RouteTables.bake(map, BakeOptions.of(start)));
        Npc npc = world.npc();
        Navigator nav = world.navigator().actFor(npc);
        GridMap.Builder edited = map.toBuilder();
        Profile profile = start;
        for (int turn = 0; turn < 60; turn++) {
            Spot at = RandomMaps.spot(random, map);
            Terrain kind = RandomMaps.pick(random, KINDS);
            if (turn == 20) {
                world.rebake(Runnable::run).swap();
            } else if (turn == 22) {
                world.revert(0, 0, SIDE, SIDE);
                edited = map.toBuilder();
            } else if (random.nextBoolean()) {
                world.set(at.x(), at.y(), kind.name());
                edited.set(at.x(), at.y(), kind);
            } else {
                world.block(at.x(), at.y());
                edited.set(at.x(), at.y(), Terrain.WALL);
            }
            String name = RandomMaps.pick(random, KINDS).name();
            double price = random.nextInt(4) == 0 ? Reference.NONE : random.nextInt(1, 8) / 2.0;
            npc.reprice(name, price);
            profile = price == Reference.NONE ? profile.withWall(name) : profile.withTerrain(name, price);
            Reference reference = new Reference(edited.build(), profile);
            for (int cell = 0; cell < SIDE * SIDE; cell++) {
                assertEquals(
                        reference.bodyCost(cell % SIDE, cell / SIDE),
                        nav.costAt(cell % SIDE, cell / SIDE),
                        what + ", turn " + turn);
            }
            RouteChecks.assertExact(reference, nav, at, RandomMaps.spot(random, map), what + ", turn " + turn);
        }
    }
}
