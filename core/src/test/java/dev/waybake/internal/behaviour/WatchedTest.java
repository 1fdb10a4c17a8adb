package dev.waybake.internal.behaviour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.waybake.Cells;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.Watcher;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Spot;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The cells that a target sees. */
final class WatchedTest {
    private final Cells seen = new Cells();

    @Test
    void aWallCastsAShadowThatIncludesLinesThroughItsCorners() {
        Scene scene = Scene.drawn("""
                ......
                ......
                ..#...
                ......
                ......
                """);
        scene.behaviours().watched(new Watcher().at(0, 2).facing(1, 0).radius(4.5), seen);
        assertEquals("""
                ..***.
                .**...
                .*#...
                .**...
                ..***.
                """, scene.draw(Scene.spots(seen)));
    }

    @Test
    void theEdgesOfTheRadiusAndOfTheFieldAreWatched() {
        Scene scene = Scene.open(5, 3);
        scene.behaviours()
                .watched(new Watcher().at(2, 2).facing(0, -0.1).radius(2).fieldOfView(90), seen);
        assertEquals("..*..\n.***.\n.....\n", scene.draw(Scene.spots(seen)));
    }

    @Test
    void anEndlessRadiusStopsAtTheEdgeOfTheMap() {
        Scene.open(9, 9)
                .behaviours()
                .watched(new Watcher().at(4, 4).radius(Double.POSITIVE_INFINITY).fieldOfView(360), seen);
        assertEquals(80, seen.size());
    }

    @Test
    void waterIsSeenAcrossAndSmokeHides() {
        GridMap map = GridMap.drawn(".......").toBuilder()
                .set(1, 0, Terrain.wall("water"))
                .set(4, 0, new Terrain("smoke", 1, true))
                .build();
        Scene scene = Scene.of(map, BakeOptions.DEFAULT);
        scene.behaviours().watched(new Watcher().at(0, 0), seen);
        assertEquals(".***...\n", scene.draw(Scene.spots(seen)));
        assertEquals(Status.FOUND, scene.behaviours().watched(new Watcher().at(1, 0), seen));
        assertEquals(".#**...\n", scene.draw(Scene.spots(seen)));
        assertEquals(Status.FOUND, scene.behaviours().watched(new Watcher().at(4, 0), seen));
        assertEquals(0, seen.size());
    }

    @Test
    void aFenceCastsAShadowThatIncludesLinesThroughItsEndsUnlessItIsClear() {
        Scene scene = Scene.open(4, 5);
        Watcher guard = new Watcher().at(0, 2).fieldOfView(360);
        Fence fence = new Fence(0, 2, CellSide.EAST);
        scene.fence(fence);
        scene.behaviours().watched(guard, seen);
        assertEquals("**..\n*...\n....\n*...\n**..\n", scene.draw(Scene.spots(seen)));
        scene.fence(fence.asClear());
        scene.behaviours().watched(guard, seen);
        assertEquals(19, seen.size());
    }

    @Test
    void aHexagonFacesItsSidesAtTheirTrueAngles() {
        Scene scene = Scene.of(
                GridMap.drawn(".....\n".repeat(5)).toBuilder().grid(Grid.ODD_R).build(), BakeOptions.DEFAULT);
        Watcher guard = new Watcher().at(1, 4).facing(Grid.ODD_R, CellSide.NORTH_EAST);
        scene.behaviours().watched(guard.fieldOfView(0), seen);
        assertEquals("...*.\n..*..\n..*..\n.*...\n.....\n", scene.draw(Scene.spots(seen)));
        scene.behaviours().watched(guard.fieldOfView(120).radius(1), seen);
        assertEquals(List.of(new Spot(0, 3), new Spot(1, 3), new Spot(2, 4)), Scene.spots(seen));
        assertThrows(BadInputException.class, () -> guard.facing(Grid.ODD_R, CellSide.NORTH));
    }

    @Test
    void sightIsMutualAndASingleLineAgreesWithTheSweep() {
        Route route = new Route();
        Cells back = new Cells();
        Scene.forEachRandom(20, (scene, random, what) -> {
            Spot a = scene.end(random);
            Spot b = random.nextBoolean() ? scene.end(random) : a.plus(random.nextInt(-4, 5), random.nextInt(-4, 5));
            if (scene.canStand(a)
                    && scene.canStand(b)
                    && !a.equals(b)
                    && scene.map().profile().size() == 1) {
                boolean expected = Gaze.inSight(scene, a, b);
                scene.behaviours()
                        .watched(new Watcher().at(a.x(), a.y()).radius(200).fieldOfView(360), seen);
                scene.behaviours()
                        .watched(new Watcher().at(b.x(), b.y()).radius(200).fieldOfView(360), back);
                scene.behaviours().chaseIntoSight(a.x(), a.y(), b.x(), b.y(), 200, route);
                assertEquals(
                        List.of(expected, expected, expected),
                        List.of(
                                seen.indexOf(b.x(), b.y()) >= 0,
                                back.indexOf(a.x(), a.y()) >= 0,
                                route.cellCount() == 1),
                        what + ", " + a + " and " + b);
            }
        });
    }

    @Test
    void refusesAViewThatMakesNoSense() {
        assertThrows(BadInputException.class, () -> new Watcher().facing(0, 0));
        assertThrows(BadInputException.class, () -> new Watcher().facing(Double.NaN, 1));
        assertThrows(BadInputException.class, () -> new Watcher().radius(-1));
        assertThrows(BadInputException.class, () -> new Watcher().radius(Double.NaN));
        assertThrows(BadInputException.class, () -> new Watcher().fieldOfView(361));
    }

    @Test
    void agreesWithTheDefinition() {
        Scene.forEachRandom(10, (scene, random, what) -> {
            Gaze gaze = Gaze.random(random, random.nextInt(4) == 0 ? scene.anywhere(random) : scene.end(random));
            Status status = scene.behaviours().watched(gaze.watcher(), seen);
            assertEquals(scene.watcherStatus(gaze.at()), status, what);
            List<Spot> expected = status == Status.FOUND ? gaze.watched(scene) : List.of();
            assertEquals(expected, Scene.spots(seen), what + ", " + gaze);
        });
    }
}
