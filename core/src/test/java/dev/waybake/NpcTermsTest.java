package dev.waybake;

import static dev.waybake.LiveSectorsTest.cells;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.RandomEdit;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** More NPCs than a navigator keeps terms for, each with its own prices, tags and edits, take turns on long routes. */
final class NpcTermsTest {
    private static final int GAMES = Integer.getInteger("waybake.games", 16);
    private static final int NPCS = 11;
    private static final int TURNS = 3;
    private static final Terrain DOOR = Terrain.wall("locked");

    /** An NPC, and its map with the world's edits but not its own. */
    private record Knower(Npc npc, Reference map, double doorCost, List<RandomEdit> secrets) {
        Reference known() {
            Reference known = map.copy();
            secrets.forEach(edit -> edit.applyTo(known));
            return known;
        }
    }

    @Test
    void eachGetsItsOwnCheapestRouteWhoeverAskedBefore() {
        for (int seed = 0; seed < GAMES; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = map(random);
            Profile profile = RandomMaps.profile(random, map);
            profile = seed % 2 == 0 ? profile : profile.withDenied("ferry");
            World world =
                    seed % 4 < 2 ? World.of(map, profile) : new World(RouteTables.bake(map, BakeOptions.of(profile)));
            play(random, world, "seed " + seed);
        }
    }

    @Test
    void termsThatAreMuchUsedKeepTheirCellsWhenTheyGetSectorsOfTheirOwn() {
        for (int seed = 0; seed < GAMES / 4; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            World world = World.of(map(random));
            world.prepare();
            Knower thief = knower(random, world);
            Reference known = thief.known();
            Navigator nav = world.navigator().actFor(thief.npc());
            List<Spot> ends = Stream.generate(() -> RandomMaps.end(random, known))
                    .limit(20)
                    .toList();
            List<List<Spot>> first = new ArrayList<>();
            for (int trip = 0; trip < 100 * ends.size(); trip++) {
                int start = trip % ends.size();
                Spot goal = ends.get((start + 1) % ends.size());
                if (trip == start) {
                    RouteChecks.assertExact(known, nav, ends.get(start), goal, "seed " + seed);
                    first.add(cells(nav, ends.get(start), goal));
                }
                assertEquals(first.get(start), cells(nav, ends.get(start), goal), "seed " + seed);
            }
        }
    }

    @Test
    void npcsThatKnowMuchOfTheirOwnTakeTurnsWhileTheWorldChanges() {
        SplittableRandom random = new SplittableRandom(1);
        World world = World.of(map(random));
        List<Knower> knowers =
                Stream.generate(() -> knower(random, world)).limit(NPCS).toList();
        Navigator nav = world.navigator();
        for (int turn = 0; turn < 6 * NPCS; turn++) {
            Knower knower = knowers.get(turn % NPCS);
            for (int wall = 0; wall < 20; wall++) {
                RandomEdit secret = RandomEdit.of(random, world.map(), List.of(RandomEdit.Kind.BLOCK));
                secret.applyTo(knower.npc());
                knower.secrets().add(secret);
            }
            Spot wall = RandomMaps.spot(random, world.map());
            world.block(wall.x(), wall.y());
            knowers.forEach(each -> each.map().block(wall.x(), wall.y()));
            Reference known = knower.known();
            RouteChecks.assertExact(
                    known,
                    nav.actFor(knower.npc()),
                    RandomMaps.end(random, known),
                    RandomMaps.end(random, known),
                    "turn " + turn);
        }
    }

    private static GridMap map(SplittableRandom random) {
        GridMap ground = RandomMaps.withTerrain(random, RandomMaps.walls(random, 90, 60));
        GridMap.Builder map = ground.toBuilder();
        int door = map.kind(DOOR);
        for (int i = 0; i < 12; i++) {
            // On the rims of sectors, where the portals are.
            map.set(16 * random.nextInt(1, 6), random.nextInt(60), door);
        }
        RandomMaps.links(random, ground, 8).forEach(link -> map.link(RandomMaps.tagged(random, link)));
        return map.build();
    }

    private static Knower knower(SplittableRandom random, World world) {
        Npc npc = world.npc();
        Profile profile = world.options().profiles().get(0);
        boolean hasPrices = random.nextBoolean();
        double doorCost = !hasPrices || random.nextBoolean() ? Reference.NONE : random.nextInt(50, 300) / 100.0;
        npc.reprice(DOOR.name(), doorCost);
        profile =
                doorCost == Reference.NONE ? profile.withWall(DOOR.name()) : profile.withTerrain(DOOR.name(), doorCost);
        Terrain kind = RandomMaps.pick(random, world.map().info().terrain());
        if (hasPrices && !kind.isWall() && random.nextBoolean()) {
            double cost = random.nextInt(50, 900) / 100.0;
            npc.reprice(kind.name(), cost);
            profile = profile.withTerrain(kind.name(), cost);
        }
        Reference map = new Reference(world.map(), profile);
        for (String tag : RandomMaps.TAGS) {
            if (random.nextBoolean()) {
                npc.deny(tag);
                map.deny(tag);
            } else {
                npc.allow(tag);
                map.allow(tag);
            }
        }
        List<RandomEdit.Kind> mix = random.nextBoolean()
                ? List.of(RandomEdit.Kind.BLOCK, RandomEdit.Kind.UNLINK)
                : List.of(RandomEdit.Kind.BLOCK, RandomEdit.Kind.COST, RandomEdit.Kind.OPEN, RandomEdit.Kind.LINK);
        List<RandomEdit> secrets = Stream.generate(() -> RandomEdit.of(random, world.map(), mix))
                .limit(random.nextInt(4))
                .toList();
        secrets.forEach(edit -> edit.applyTo(npc));
        return new Knower(npc, map, doorCost, new ArrayList<>(secrets));
    }

    private static void play(SplittableRandom random, World world, String name) {
        world.prepare();
        Navigator nav = world.navigator();
        List<Knower> all =
                Stream.generate(() -> knower(random, world)).limit(NPCS).toList();
        for (int turn = 0; turn < TURNS; turn++) {
            for (int i = 0; i < 4 * turn; i++) {
                edit(random, world, all);
            }
            for (Knower knower : all) {
                Reference known = knower.known();
                Spot from = RandomMaps.end(random, known);
                Spot to = RandomMaps.end(random, known);
                RouteChecks.assertExact(known, nav.actFor(knower.npc()), from, to, name + ", turn " + turn);
                assertEquals(cells(world.navigator().actFor(knower.npc()), from, to), cells(nav, from, to), name);
            }
        }
    }

    private static void edit(SplittableRandom random, World world, List<Knower> all) {
        RandomEdit edit = RandomEdit.of(random, world.map(), List.of(RandomEdit.Kind.values()));
        edit.applyTo(world);
        int x = random.nextInt(world.map().width());
        int y = random.nextInt(world.map().height());
        world.set(x, y, DOOR.name());
        for (Knower knower : all) {
            edit.applyTo(knower.map());
            if (knower.doorCost() == Reference.NONE) {
                knower.map().block(x, y);
            } else {
                knower.map().cost(x, y, knower.doorCost());
            }
        }
    }
}
