package dev.waybake.internal.behaviour;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.waybake.Cells;
import dev.waybake.Status;
import dev.waybake.Watcher;
import dev.waybake.map.BadInputException;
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
            Gaze gaze = Gaze.random(random, scene.end(random));
            Status status = scene.behaviours().watched(gaze.watcher(), seen);
            assertEquals(scene.targetStatus(gaze.at()), status, what);
            List<Spot> expected = status == Status.FOUND ? gaze.watched(scene.map()) : List.of();
            assertEquals(expected, Scene.spots(seen), what + ", " + gaze);
        });
    }
}
