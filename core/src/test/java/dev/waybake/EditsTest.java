package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Move;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What each edit means, on a map with a short way through mud at the top and a long way round. */
final class EditsTest {
    private static final double NONE = Double.POSITIVE_INFINITY;
    private static final GridMap MAP = GridMap.drawn("""
            ..3..
            .###.
            .....
            """);
    private static final Profile WALKER = Profile.DEFAULT.withMoves(Moves.FOUR);
    private static final RouteTables TABLES = RouteTables.bake(
            MAP,
            WALKER,
            Profile.named("ghost").withMoves(Moves.FOUR).withTerrain("wall", 1).withTerrain("ground", 2),
            Profile.named("mage").withMoves(Moves.FOUR).withLinks(List.of(new Link(0, 0, 4, 0, 1))));

    private final World world = new World(TABLES);
    private final Navigator nav = world.navigator();

    @Test
    void editedCellsAreTheSameForEveryProfile() {
        world.block(2, 0, 1, 3);
        assertEquals(NONE, across("ghost"));
        world.open(0, 0, 5, 1);
        assertEquals(4, across("ghost"));
        assertEquals(4, across());
    }

    @Test
    void revertGoesBackToTheLayerBelow() {
        Npc npc = world.npc();
        world.cost(2, 0, 2);
        npc.block(2, 0);
        nav.actFor(npc);
        assertEquals(8, across());
        npc.revert(2, 0);
        assertEquals(5, across());
        world.revert(2, 0);
        assertEquals(6, across());
    }

    @Test
    void anNpcKeepsItsSecretsAndCanChangeProfileAndPrices() {
        Npc spy = world.npc();
        spy.link(0, 0, 4, 0, 2);
        nav.actFor(spy);
        assertEquals(2, across());
        spy.setProfile("mage");
        assertEquals(1, across());

        Npc frog = world.npc();
        nav.actFor(frog);
        assertEquals(6, across());
        frog.reprice("3", 0.5);
        assertEquals(3.5, across());
        frog.revertPrices();
        assertEquals(6, across());
    }

    @Test
    void unlinkForbidsOneDirectionAndRemoveLinkLeavesTheMove() {
        world.removeLink(1, 0, 2, 0);
        assertEquals(6, across());
        world.unlink(1, 0, 2, 0);
        assertEquals(8, across());
        assertEquals(6, nav.distance(4, 0, 0, 0));
        world.link(1, 0, 2, 0, 3);
        assertEquals(7, across());
        world.revertStep(1, 0, 2, 0);
        assertEquals(6, across());
        world.removeLink(0, 0, 4, 0);
        assertEquals(6, across("mage"));
    }

    @Test
    void aBatchIsSeenAndUndoneAsOneAndIsDroppedIfItThrows() {
        world.batch(() -> {
            world.block(2, 0);
            world.block(2, 2);
            assertEquals(6, across());
        });
        assertEquals(NONE, across());
        assertTrue(world.undo());
        assertEquals(6, across());
        assertThrows(
                BadInputException.class,
                () -> world.batch(() -> {
                    world.block(2, 0);
                    world.block(9, 9);
                }));
        world.block(2, 2);
        assertEquals(6, across());
        assertTrue(world.undo());
        assertFalse(world.undo());
    }

    @Test
    void badEditsAreRefusedAndChangeNothing() {
        byte[] before = world.save();
        assertRefused("5,0 is off the map", () -> world.block(5, 0));
        assertRefused("leaves the map", () -> world.open(2, 0, Integer.MAX_VALUE, 1));
        assertRefused("is empty", () -> world.block(2, 0, 0, 1));
        assertRefused("0,-1 is off the map", () -> world.link(0, 0, 0, -1, 1));
        assertRefused("has cost -1", () -> world.link(0, 0, 1, 0, -1));
        for (double cost : new double[] {0, -2, Double.NaN, NONE, 1e9}) {
            assertRefused("has cost " + cost, () -> world.cost(2, 0, cost));
        }
        assertRefused("has cost 0", () -> world.paste(2, 0, 2, 1, new double[] {NONE, 0}));
        assertRefused("one a cell", () -> world.paste(2, 0, 2, 1, new double[3]));
        assertRefused("ghost", () -> world.npc("goat"));
        assertRefused("ground", () -> world.npc().reprice("lava", 2));
        assertRefused("another world", () -> nav.actFor(new World(TABLES).npc()));
        assertArrayEquals(before, world.save());
        assertFalse(world.undo());
    }

    @Test
    void aCostThatCouldOverflowIsRefused() {
        Profile fine = Profile.DEFAULT.withMoves(List.of(new Move(1, 0, 0.0000123), new Move(0, 1, 1000)));
        World small = new World(RouteTables.bake(MAP, fine));
        assertRefused("cannot be summed exactly", () -> small.cost(0, 0, 1_000_000));
    }

    @Test
    void savedEditsComeBackAndAreRefusedElsewhere() {
        Npc npc = world.npc("ghost");
        npc.reprice("ground", 1);
        npc.cost(2, 1, 1.5);
        world.block(2, 0);
        World loaded = new World(TABLES);
        loaded.restore(world.save());
        Npc twin = loaded.npc();
        twin.restore(npc.save());
        assertEquals("ghost", twin.profile());
        assertEquals(6.5, loaded.navigator().actFor(twin).distance(0, 0, 4, 0));

        byte[] saved = world.save();
        assertRefused("saved on the map", () -> World.of(GridMap.drawn(".....")).restore(saved));
        assertRefused("in a world", () -> twin.restore(saved));
        assertRefused("damaged", () -> loaded.restore(Arrays.copyOf(saved, saved.length - 1)));
        saved[saved.length / 2] ^= 1;
        assertRefused("damaged", () -> loaded.restore(saved));
        assertEquals(8, loaded.navigator().distance(0, 0, 4, 0));
    }

    @Test
    void aRebakeWaitsForTheSwapAndKeepsLaterEditsUndoAndSaves() {
        world.block(2, 0);
        world.removeLink(0, 0, 4, 0);
        List<Runnable> tasks = new ArrayList<>();
        Rebake rebake = world.rebake(tasks::add);
        world.cost(2, 2, 2);
        assertFalse(rebake.isReady());
        tasks.forEach(Runnable::run);
        assertSame(TABLES, world.tables());

        rebake.swap();
        assertEquals(8, world.tables().navigator("mage").distance(0, 0, 4, 0));
        assertEquals(9, across());
        World loaded = new World(TABLES);
        loaded.restore(world.save());
        assertEquals(9, loaded.navigator().distance(0, 0, 4, 0));

        world.undo();
        assertTrue(nav.live().map().isUnedited());
        world.undo();
        assertEquals(1, across("mage"));
        world.undo();
        assertEquals(6, across());
    }

    @Test
    void aRebakeRunsOnAThreadOfItsOwn() {
        world.open(2, 0);
        world.rebake().swap();
        assertNotSame(TABLES, world.tables());
        assertEquals(4, world.tables().navigator().distance(0, 0, 4, 0));
    }

    @Test
    void onlyThePartOfARouteThatIsLeftMustBeWalkable() {
        Route route = new Route();
        nav.route(0, 1, 4, 1, route);
        assertEquals(4, route.waypointCount());
        world.block(2, 0);
        assertTrue(nav.isWalkable(route));
        world.block(2, 2);
        assertFalse(nav.isWalkable(route, 1));
        assertTrue(nav.isWalkable(route, 2));
    }

    @Test
    void aRouteThroughAnOpenedWallIsNotWalkableOnceThatIsUndone() {
        Route route = new Route();
        world.open(2, 1);
        nav.route(2, 0, 2, 2, route);
        assertTrue(nav.isWalkable(route));
        world.undo();
        assertFalse(nav.isWalkable(route));
    }

    @Test
    void editsReachTheFarEdgesOfTheWidestAndTallestMaps() {
        int last = MapInfo.MAX_SIDE - 1;
        Navigator wide = RouteTables.bake(GridMap.drawn((".".repeat(last + 1) + " ").repeat(2)))
                .navigator();
        wide.world().block(last - 1, 0);
        assertEquals(last + Math.sqrt(2), wide.distance(0, 0, last, 0), 0.001);
        Navigator tall = RouteTables.bake(GridMap.drawn(".. ".repeat(last + 1))).navigator();
        tall.world().block(0, last - 1);
        tall.world().cost(0, last, 0.5);
        assertEquals(last + Math.sqrt(2) - 0.25, tall.distance(0, 0, 0, last), 0.001);
    }

    private double across() {
        return nav.distance(0, 0, 4, 0);
    }

    private double across(String profile) {
        return world.navigator(profile).distance(0, 0, 4, 0);
    }

    private static void assertRefused(String phrase, Executable edit) {
        String message = assertThrows(BadInputException.class, edit).getMessage();
        assertTrue(message.contains(phrase), message);
    }
}
