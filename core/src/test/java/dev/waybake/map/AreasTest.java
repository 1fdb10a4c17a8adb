package dev.waybake.map;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.Cells;
import dev.waybake.FlowField;
import dev.waybake.Navigator;
import dev.waybake.NextStep;
import dev.waybake.Queries;
import dev.waybake.Route;
import dev.waybake.SmoothRoute;
import dev.waybake.Status;
import dev.waybake.World;
import dev.waybake.testing.Allocations;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Areas are found by name and by cell, and answers tell theirs. */
final class AreasTest {
    private static final Area WEST = new Area("West", 0, 0, 2, 1, 0, 0);
    private static final Area EAST = new Area("East", 2, 0, 2, 1, -5, 7);

    @Test
    void findsWhatAScanOfTheListFinds() {
        SplittableRandom random = new SplittableRandom(1);
        List<Area> list = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            int left = i % 20 * 90 - 700 + random.nextInt(10);
            list.add(
                    new Area("Höhle " + i, left, i / 20 * 30 - 99, random.nextInt(1, 82), random.nextInt(1, 31), 0, 0));
        }
        Areas areas = Areas.of(list);

        assertEquals(list, areas);
        list.forEach(area -> assertSame(area, areas.named(area.name().toUpperCase(Locale.ROOT))));
        for (int i = 0; i < 20_000; i++) {
            int x = random.nextInt(-900, 1300);
            int y = random.nextInt(-200, 700);
            assertSame(
                    list.stream().filter(area -> area.contains(x, y)).findAny().orElse(null), areas.at(x, y));
        }
        assertNull(areas.at(Integer.MIN_VALUE, Integer.MAX_VALUE));
        assertRefused("the nearest of 400 names are: Höhle 317,", () -> areas.named("hole 317"));
    }

    @Test
    void refusesAreasThatCannotBeToldApart() {
        assertRefused("Two areas are named", () -> Areas.of(List.of(WEST, new Area("WEST", 9, 9, 1, 1, 0, 0))));
        assertRefused("'West' and 'over' overlap", () -> Areas.of(List.of(WEST, new Area("over", 1, -3, 1, 9, 0, 0))));
    }

    @Test
    void answersTellTheAreaOfEachPoint() {
        Navigator nav = World.of(
                        GridMap.drawn("....").toBuilder().area(WEST).area(EAST).build())
                .navigator();
        Route route = new Route();
        NextStep step = new NextStep();

        nav.route(WEST.worldX(1), WEST.worldY(0), EAST.worldX(-4), EAST.worldY(7), route);
        assertEquals(
                List.of(List.of(WEST, 1, 0), List.of(EAST, -5, 7), List.of(EAST, -4, 7)),
                IntStream.range(0, route.cellCount())
                        .mapToObj(i -> List.of(route.cellArea(i), route.cellOwnX(i), route.cellOwnY(i)))
                        .toList());
        assertEquals(
                List.of(EAST, -4, 7), List.of(route.waypointArea(1), route.waypointOwnX(1), route.waypointOwnY(1)));
        SmoothRoute line = new SmoothRoute();
        new Queries(nav).smooth(route, line);
        assertEquals(List.of(EAST, -4, 7), List.of(line.pointArea(1), line.pointOwnX(1), line.pointOwnY(1)));
        FlowField field = new FlowField(nav).goals(new Cells().add(3, 0));
        for (NextStep each : List.of(step, new NextStep())) {
            field.nextStep(1, 0, each);
            assertEquals(List.of(EAST, -5, 7), List.of(each.area(), each.ownX(), each.ownY()));
        }
        MapInfo info = nav.world().map().info();
        assertEquals(0, Allocations.onceWarm(() -> {
            assertSame(EAST, info.area("east"));
            assertSame(EAST, route.cellArea(1));
            assertSame(EAST, step.area());
        }));
        assertEquals(Status.OUTSIDE, nav.route(0, 0, WEST.worldX(2), WEST.worldY(0), route));

        World.of(GridMap.drawn("....")).navigator().nextStep(1, 0, 3, 0, step);
        assertNull(step.area());
        assertEquals(2, step.ownX());
    }

    private static void assertRefused(String words, Runnable call) {
        String message = assertThrows(BadInputException.class, call::run).getMessage();
        assertTrue(message.contains(words), message);
    }
}
