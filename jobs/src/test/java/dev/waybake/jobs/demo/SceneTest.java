package dev.waybake.jobs.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.RouteTables;
import dev.waybake.jobs.demo.Scene.Moment;
import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.maps.MapFiles;
import java.awt.Point;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The scene tells the story that its captions promise. */
final class SceneTest {
    private static final RouteTables TABLES =
            RouteTables.bake(MapFiles.read(InputFile.of(Path.of("../data/keep.map")), ImportOptions.NONE)
                    .map());
    private static final List<Moment> MOMENTS = new Scene(TABLES).play();
    private static final Moment END = MOMENTS.get(MOMENTS.size() - 1);

    @Test
    void theChaserHeadsForTheDoorAndThenGoesRound() {
        assertTrue(MOMENTS.stream()
                .anyMatch(moment -> moment.plan(Role.CHASER).stream().anyMatch(Scene.DOOR::contains)));
        assertTrue(END.doorShut());
        assertFalse(END.trail(Role.CHASER).stream().anyMatch(Scene.DOOR::contains));
    }

    @Test
    void theFlankerEndsBehindThePlayerUnseen() {
        assertEquals(end(Role.PLAYER).x - 1, end(Role.FLANKER).x);
        assertTrue(
                END.trail(Role.FLANKER).stream().allMatch(cell -> END.watched().indexOf(cell.x, cell.y) < 0));
    }

    @Test
    void allButTheCowardReachThePlayer() {
        for (Role role : Role.values()) {
            double away = end(role).distance(end(Role.PLAYER));
            assertTrue(role == Role.COWARD ? away > 20 : away < 1.5, role + " ends " + away + " away");
        }
    }

    @Test
    void theCrowdsChangePlacesThroughTheDoor() {
        List<List<Point>> steps = Crossing.play(TABLES);
        for (int unit = 0; unit < 2 * Crossing.CROWD; unit++) {
            int one = unit;
            assertTrue(steps.stream().anyMatch(step -> Scene.DOOR.contains(step.get(one))));
            assertEquals(
                    steps.get(0).get((unit + Crossing.CROWD) % (2 * Crossing.CROWD)),
                    steps.get(steps.size() - 1).get(unit));
        }
    }

    private static Point end(Role role) {
        return END.trail(role).get(END.trail(role).size() - 1);
    }
}
