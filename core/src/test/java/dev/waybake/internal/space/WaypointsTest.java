package dev.waybake.internal.space;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.internal.util.IntList;
import dev.waybake.map.MapInfo;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** A route lists the cells that a walk of one step at a time stands on, whether or not its bends have been split. */
class WaypointsTest {
    private static final int LAST = MapInfo.MAX_SIDE - 1;

    private final Waypoints route = new Waypoints();
    private final IntList listed = new IntList();

    @Test
    void legsOfEveryLength() {
        for (int seed = 0; seed < 400; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            int side = 1 << random.nextInt(1, 12);
            route.clear();
            route.add(Cell.at(random.nextInt(side), random.nextInt(side)));
            for (int legs = random.nextInt(30); legs > 0; legs--) {
                boolean jumps = seed % 3 == 0 && random.nextInt(4) == 0;
                route.add(Cell.at(random.nextInt(side), random.nextInt(side)), jumps ? Waypoints.JUMP : Waypoints.WALK);
            }
            check("seed " + seed);
        }
    }

    @Test
    void linesAcrossTheLargestMap() {
        int[] corners = {Cell.at(0, 0), Cell.at(LAST, 0), Cell.at(0, LAST), Cell.at(LAST, LAST)};
        for (int from : corners) {
            for (int to : corners) {
                route.clear();
                route.add(from);
                route.add(to);
                check(from + " to " + to);
            }
        }
    }

    @Test
    void aWalkThatIsAddedToAStraightRouteIsSplitToo() {
        route.add(Cell.at(0, 0));
        route.add(Cell.at(2, 2));
        route.splitBends();
        route.walkTo(Cell.at(5, 2));
        check("moved");
        route.truncate(2);
        route.add(Cell.at(9, 3));
        check("replaced");
        assertEquals(4, route.count());
    }

    private void check(String what) {
        int[] expected = stepByStep();
        route.listCells(listed);
        assertArrayEquals(expected, listed.toArray(), what);
        route.splitBends();
        route.listCells(listed);
        assertArrayEquals(expected, listed.toArray(), what);
        for (int i = 1; i < route.count(); i++) {
            int dx = Math.abs(Cell.x(route.cell(i)) - Cell.x(route.cell(i - 1)));
            int dy = Math.abs(Cell.y(route.cell(i)) - Cell.y(route.cell(i - 1)));
            assertTrue(route.leg(i) == Waypoints.JUMP || dx == 0 || dy == 0 || dx == dy, what);
        }
    }

    private int[] stepByStep() {
        IntList cells = new IntList();
        cells.add(route.cell(0));
        for (int i = 1; i < route.count(); i++) {
            if (route.leg(i) == Waypoints.JUMP) {
                cells.add(route.cell(i));
            }
            while (cells.last() != route.cell(i)) {
                cells.add(Cell.toward(cells.last(), route.cell(i)));
            }
        }
        return cells.toArray();
    }
}
