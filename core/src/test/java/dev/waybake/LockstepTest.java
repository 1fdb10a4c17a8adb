package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.testing.RandomEdit;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The same tables and the same resulting map give the same cells, however that map came about. */
final class LockstepTest {
    private static final int GAMES = Integer.getInteger("waybake.games", 70);

    @Test
    void historyLayersAndEarlierQueriesMakeNoDifference() {
        for (int seed = 0; seed < GAMES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = seed % 2 == 0 ? RandomMaps.map(random, 40) : RandomMaps.walls(random, 70, 30);
            Profile profile = seed % 2 == 0 ? RandomMaps.profile(random, map) : Profile.DEFAULT;
            RouteTables tables = RouteTables.bake(map, RandomMaps.options(random, profile));
            List<RandomEdit.Kind> mix = RandomEdit.mix(random);
            List<RandomEdit> edits = IntStream.range(0, random.nextInt(12))
                    .mapToObj(i -> RandomEdit.of(random, map, mix))
                    .toList();
            Reference result = new Reference(map, profile);
            Navigator direct = tables.navigator();
            for (RandomEdit edit : edits) {
                edit.applyTo(result);
                edit.applyTo(direct.world());
            }
            Navigator roundabout = roundabout(random, tables, edits, result);
            for (int query = 0; query < 25; query++) {
                Spot from = RandomMaps.end(random, result);
                Spot to = RandomMaps.end(random, result);
                cells(roundabout, RandomMaps.spot(random, map), random.nextBoolean() ? to : from);
                assertEquals(cells(direct, from, to), cells(roundabout, from, to), "seed " + seed + ", query " + query);
            }
        }
    }

    /** Scribbles on the map, and then gives every cell its final cost, in any order and in either layer. */
    private static Navigator roundabout(
            SplittableRandom random, RouteTables tables, List<RandomEdit> edits, Reference result) {
        GridMap map = tables.map();
        World world = new World(tables);
        Npc npc = world.npc();
        Navigator nav = world.navigator().actFor(npc);
        for (int i = 0; i < 8; i++) {
            RandomEdit.of(random, map, List.of(RandomEdit.Kind.values())).applyTo(npc);
            cells(nav, RandomMaps.spot(random, map), RandomMaps.spot(random, map));
        }
        npc.revertAll();
        edits.forEach(edit -> edit.applyTo(world));
        List<Spot> all = new ArrayList<>();
        for (int i = 0; i < map.width() * map.height(); i++) {
            all.add(new Spot(map.info().originX() + i % map.width(), map.info().originY() + i / map.width()));
        }
        Collections.shuffle(all, new Random(random.nextLong()));
        for (Spot at : all) {
            world.cost(at.x(), at.y(), 7);
            Edits layer = random.nextBoolean() ? world : npc;
            layer.paste(at.x(), at.y(), 1, 1, new double[] {result.cellCost(at.x(), at.y())});
            if (random.nextInt(200) == 0) {
                cells(nav, at, RandomMaps.spot(random, map));
            }
        }
        return nav;
    }

    private static List<Spot> cells(Navigator nav, Spot from, Spot to) {
        Route route = new Route();
        nav.route(from.x(), from.y(), to.x(), to.y(), route);
        return RouteChecks.cells(route);
    }
}
