package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.internal.edit.MapName;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapSource;
import dev.waybake.map.Move;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Worlds with no bake, terrain by name, and saved games that outlast a bake. */
final class WorldTest {
    private static final Profile PAWN = Profile.named("pawn");
    private static final Profile BEAST = Profile.named("beast").withWall("door");
    /** Two rooms, joined by a link one way. */
    private static final GridMap MAP =
            declaring(GridMap.drawn("..#.. ..#.. ..#..").toBuilder().link(new Link(4, 0, 0, 0, 9)));

    private final World world = World.of(MAP, PAWN, BEAST);

    @Test
    void aDoorThatOnlySomePassIsOneEdit() {
        world.set(2, 1, "Door");
        assertEquals(new Terrain("door", 2), world.terrainAt(2, 1));
        assertEquals(5, world.navigator("pawn").distance(0, 1, 4, 1));
        assertEquals(2, world.navigator("pawn").costAt(2, 1));
        assertEquals(Status.UNREACHABLE, world.navigator("beast").reachability(0, 1, 4, 1));
        assertEquals(Double.POSITIVE_INFINITY, world.navigator("beast").costAt(2, 1));

        Npc burglar = world.npc("beast");
        burglar.reprice("door", 10);
        assertEquals(13, world.navigator("beast").actFor(burglar).distance(0, 1, 4, 1));
    }

    @Test
    void terrainIsReadAsTheMapStands() {
        world.cost(0, 0, 2.5);
        world.block(1, 0);
        world.open(2, 0);
        assertEquals(
                List.of(Terrain.ofCost(2.5), Terrain.WALL, Terrain.GROUND, Terrain.GROUND, Terrain.WALL),
                IntStream.of(0, 1, 2, 3, 5).mapToObj(x -> world.terrainAt(x, 0)).toList());
    }

    @Test
    void anUnknownTerrainListsTheValidOnesAndChangesNothing() {
        assertRefused("wall, ground, door, road", () -> world.set(2, 1, "gate"));
        assertEquals(Terrain.WALL, world.terrainAt(2, 1));
        assertFalse(world.undo());
    }

    @Test
    void profilesThatDoNotSuitTheMapAreRefusedAtOnce() {
        assertRefused("Unknown terrain 'lava'", () -> World.of(MAP, PAWN.withWall("lava")));
        assertRefused("leaves the map", () -> World.of(MAP, PAWN.withLinks(List.of(new Link(0, 0, 9, 9, 1)))));
        Profile fine = PAWN.withMoves(List.of(new Move(1, 0, 0.0000123), new Move(0, 1, 1000)));
        assertRefused("cannot be summed exactly", () -> World.of(MAP, fine.withTerrain("ground", 1_000_000)));
        assertThrows(IllegalStateException.class, world::tables);
    }

    @Test
    void aSaveFitsAnyBakeOfItsMapAndNone() {
        world.set(2, 1, "door");
        Npc npc = world.npc("beast");
        npc.reprice("door", 4);
        GridMap.Builder patched = GridMap.drawn("..#.. ..#.. ..#..").toBuilder();
        patched.kind(Terrain.wall("lava"));
        GridMap renumbered = declaring(patched);
        BakeOptions options =
                BakeOptions.of(Profile.named("ogre").withSize(2), BEAST, PAWN).withSector(4);
        for (World later : List.of(World.of(renumbered, options), new World(RouteTables.bake(renumbered, options)))) {
            later.restore(world.save());
            Npc twin = later.npc("pawn");
            twin.restore(npc.save());
            assertEquals(5, later.navigator("pawn").distance(0, 1, 4, 1));
            assertEquals(7, later.navigator("pawn").actFor(twin).distance(0, 1, 4, 1));
        }
    }

    @Test
    void aSaveForAnotherMapIsRefusedByName() {
        GridMap.Builder cave = MAP.toBuilder().set(0, 2, Terrain.WALL);
        new MapSource("cave.tmx", "cave.tmx", "cave.tmx", Map.of())
                .toProperties()
                .forEach(cave::property);
        byte[] saved = World.of(cave.build()).save();
        assertRefused("cave.tmx, 5 by 3 cells", () -> world.restore(saved));

        world.set(2, 1, "door");
        assertRefused(
                "Unknown terrain 'door'",
                () -> World.of(GridMap.drawn("..#.. ..#.. ..#..")).restore(world.save()));
    }

    @Test
    void tablesBakedInTheGameAreSavedAndTakeItsSavedGames(@TempDir Path folder) {
        world.set(2, 1, "door");
        world.cost(0, 0, 3);
        world.removeLink(4, 0, 0, 0);
        world.unlink(1, 1, 2, 1);
        Rebake rebake = world.rebake(Runnable::run);
        rebake.swap();
        rebake.saveTo(folder);
        world.revertAll();
        world.open(2, 2);

        World loaded = new World(RouteTables.load(folder));
        Navigator pawn = loaded.navigator("pawn");
        assertEquals(Status.UNREACHABLE, pawn.reachability(0, 1, 4, 1));
        assertEquals(5, pawn.distance(4, 1, 0, 1));
        loaded.restore(world.save());
        assertEquals(Terrain.WALL, loaded.terrainAt(2, 1));
        assertEquals(4, pawn.distance(0, 2, 4, 2));
        loaded.revertAll();
        assertEquals(9, pawn.distance(4, 0, 0, 0));
        World.of(MAP, PAWN).restore(loaded.save());
    }

    @Test
    void aRebakeThatNoTablesCanHoldLeavesTheWorldAsItWas() {
        World open = World.of(GridMap.builder(260, 260).build());
        open.paste(
                0,
                0,
                260,
                260,
                IntStream.range(0, 260 * 260).mapToDouble(i -> 1 + i / 100.0).toArray());
        Rebake rebake = open.rebake(Runnable::run);
        rebake.swap();
        assertTrue(rebake.refusal().orElseThrow().contains("kinds of terrain"));
        assertFalse(open.hasTables());
        assertEquals(1.005, open.navigator().distance(0, 0, 1, 0));
    }

    @Test
    void aSaveKnowsItsMapByTheSameNameInEveryVersion() {
        assertEquals("0e5e7b5fbe55fe1e", MapName.of(MAP).id());
    }

    private static GridMap declaring(GridMap.Builder map) {
        map.kind(new Terrain("door", 2));
        map.kind(new Terrain("road", 0.5));
        return map.build();
    }

    private static void assertRefused(String words, Runnable call) {
        String message = assertThrows(BadInputException.class, call::run).getMessage();
        assertTrue(message.contains(words), message);
    }
}
