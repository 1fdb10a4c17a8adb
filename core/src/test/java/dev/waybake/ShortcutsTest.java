package dev.waybake;

import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Profile;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Searches still steer where every link saves only a share of the walk, and stay exact. */
final class ShortcutsTest {
    private static final int GAMES = Integer.getInteger("waybake.games", 24);

    @Test
    void shortHopsOfTheMapAndOfEditsGiveTheCheapestRoutes() {
        for (int seed = 0; seed < GAMES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap ground = RandomMaps.walls(random, 80, 60);
            ground = seed % 2 == 0 ? ground : RandomMaps.withTerrain(random, ground);
            GridMap.Builder builder = ground.toBuilder();
            for (int i = seed % 3 == 0 ? 10 : 2500; i > 0; i--) {
                builder.link(hop(random, 0.5));
            }
            GridMap map = builder.build();
            Profile profile = RandomMaps.profile(random, map);
            World world = World.of(map, profile);
            world.prepare();
            Reference reference = new Reference(map, profile);
            Navigator nav = world.navigator();
            for (int trip = 0; trip < 30; trip++) {
                if (trip >= 15) {
                    Link hop = hop(random, 0.3);
                    world.link(hop.fromX(), hop.fromY(), hop.toX(), hop.toY(), hop.cost());
                    reference.link(hop);
                }
                Spot from = RandomMaps.end(random, reference);
                RouteChecks.assertExact(reference, nav, from, RandomMaps.end(random, reference), "seed " + seed);
            }
        }
    }

    private static Link hop(SplittableRandom random, double share) {
        int x = random.nextInt(8, 72);
        int y = random.nextInt(8, 52);
        int across = random.nextInt(2, 8) * (random.nextBoolean() ? 1 : -1);
        int down = random.nextInt(-7, 8);
        return new Link(x, y, x + across, y + down, Math.ceil(100 * share * Math.hypot(across, down)) / 100);
    }
}
