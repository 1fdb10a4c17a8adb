package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.internal.bake.Bake;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Move;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.RandomMaps;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** The bake picks portals, fits its memory, shares what it can, and refuses what it cannot do exactly. */
class BakeChoicesTest {
    private static final GridMap YARD = GridMap.drawn("""
            ..........
            ...##.....
            ...##..3..
            ..........
            """);

    @Test
    void groundOfOneCostKeepsCornerPortalsWithABodyOrLinks() {
        Profile dry = Profile.named("dry").withWall("3");
        RouteTables tables = RouteTables.bake(
                YARD,
                Profile.DEFAULT,
                dry,
                Profile.named("ogre").withTerrain("3", 1).withSize(2),
                Profile.named("mage").withWall("3").withLinks(List.of(new Link(0, 0, 9, 3, 0))),
                Profile.named("rook").withWall("3").withMoves(Moves.FOUR));
        assertEquals(
                List.of("lattice", "corner", "corner", "corner", "lattice"),
                tables.summaries().stream().map(ProfileSummary::portalKind).toList());
    }

    @Test
    void profilesWithOneAdjacencyShareTheirTables() {
        RouteTables one = RouteTables.bake(YARD, Profile.named("rat"));
        RouteTables two = RouteTables.bake(
                YARD, Profile.named("rat"), Profile.named("cat").withTerrain("3", 3));
        assertEquals(one.bytes(), two.bytes());
        assertEquals(9, two.navigator("cat").distance(0, 0, 9, 0));
    }

    @Test
    void theLeastMemoryThatARefusalNamesWillDo() {
        SplittableRandom random = new SplittableRandom(1);
        GridMap map = RandomMaps.withTerrain(random, RandomMaps.walls(random, 64, 64));
        BakeOptions options =
                BakeOptions.of(Profile.DEFAULT, Profile.named("rook").withMoves(Moves.FOUR));
        long least = RandomMaps.leastMemory(map, options);

        assertTrue(RouteTables.bake(map, options.withMemory(least)).bytes() <= least);
        assertTrue(RouteTables.bake(map, options).bytes() > least);
        assertRefused("raise --memory", () -> RouteTables.bake(map, options.withMemory(least - 200)));
    }

    @Test
    void aLargeMapThatCannotFitIsRefusedBeforeItsPortalsAreFound() {
        GridMap map = GridMap.builder(1000, 1000)
                .fill(0, 0, 1000, 1000, Terrain.GROUND)
                .set(0, 0, Terrain.ofCost(2))
                .build();
        Set<String> stages = new TreeSet<>();
        BakeListener listener = new BakeListener() {
            @Override
            public void stageStarted(String stage, int steps) {
                stages.add(stage);
            }
        };

        assertRefused(
                "raise --memory to about", () -> Bake.inMemory(map, BakeOptions.DEFAULT.withMemory(1 << 20), listener));
        assertEquals(Set.of("survey", "terrain"), stages);
    }

    @Test
    void manyLinksOnOpenGroundAndALongStripEachBakeOnce() {
        SplittableRandom random = new SplittableRandom(3);
        GridMap.Builder field = GridMap.builder(100, 100).fill(0, 0, 100, 100, Terrain.GROUND);
        GridMap.Builder strip = GridMap.builder(8192, 8).fill(0, 0, 8192, 8, Terrain.GROUND);
        for (int i = 0; i < 1000; i++) {
            field.link(
                    new Link(random.nextInt(100), random.nextInt(100), random.nextInt(100), random.nextInt(100), 30));
            strip.set(random.nextInt(8192), random.nextInt(8), Terrain.WALL);
        }

        assertEquals(1, said(field.build(), BakeOptions.DEFAULT).size());
        assertEquals(
                List.of("Profile 'default': corner portals, sectors of 256"), said(strip.build(), BakeOptions.DEFAULT));
    }

    @Test
    void aFinerCostIsRoundedAndTheBakeSaysSo() {
        BakeOptions options = BakeOptions.of(Profile.DEFAULT.withTerrain("ground", 1.234));
        List<String> said = said(YARD, options);

        assertTrue(said.get(0).contains("terrain 'ground' from 1.234 to 1.23"), said.toString());
        assertEquals(1.23, RouteTables.bake(YARD, options).navigator().distance(0, 0, 1, 0), 1e-12);
    }

    @Test
    void costsThatCannotBeSummedExactlyAreRefused() {
        Profile giant = Profile.DEFAULT.withMoves(List.of(new Move(1, 0, 999.9999999)));
        assertRefused("summed exactly", () -> RouteTables.bake(YARD, giant.withTerrain("3", 999_999.99)));
        assertRefused("summed exactly", () -> new Move(1, 0, 0.00000012));
    }

    @Test
    void badNamesListTheValidOnes() {
        assertRefused("wall, ground, 3", () -> RouteTables.bake(YARD, Profile.DEFAULT.withWall("lava")));
        assertRefused("the profiles are: default", () -> RouteTables.bake(YARD).navigator("ogre"));
    }

    @Test
    void impossibleInputIsNamed() {
        assertRefused("'mud' has cost 0.0", () -> new Terrain("mud", 0));
        assertRefused("'mud' has cost NaN", () -> new Terrain("mud", Double.NaN));
        assertRefused("from 0,0 to 1,1 has cost -1.0", () -> new Link(0, 0, 1, 1, -1));
        Profile astray = Profile.DEFAULT.withLinks(List.of(new Link(0, 0, 10, 0, 1)));
        assertRefused("to 10,0 leaves the map", () -> RouteTables.bake(YARD, astray));
        assertRefused("1 to 32768", () -> GridMap.builder(32_769, 1));
    }

    private static List<String> said(GridMap map, BakeOptions options) {
        List<String> said = new ArrayList<>();
        Bake.inMemory(map, options, new BakeListener() {
            @Override
            public void say(String message) {
                said.add(message);
            }
        });
        return said;
    }

    private static void assertRefused(String phrase, Executable call) {
        String message = assertThrows(BadInputException.class, call).getMessage();
        assertTrue(message.contains(phrase), message);
    }
}
