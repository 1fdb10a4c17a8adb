package dev.waybake.jobs.demo;

import dev.waybake.Progress;
import dev.waybake.RouteTables;
import dev.waybake.Traffic;
import dev.waybake.World;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The demo's second scene: two crowds change places through the door, as traffic. */
final class Crossing {
    /** The units of one crowd. Those that go east come first. */
    static final int CROWD = 30;

    private static final Point WEST = new Point(29, 19);
    private static final Point EAST = new Point(43, 23);
    private static final int COLUMNS = 6;
    private static final int MOST_STEPS = 200;

    private Crossing() {}

    /** Where each unit is, before the first step and after every one. */
    static List<List<Point>> play(RouteTables tables) {
        Traffic traffic = new Traffic(new World(tables));
        for (int unit = 0; unit < 2 * CROWD; unit++) {
            Point start = start(unit);
            Point goal = start((unit + CROWD) % (2 * CROWD));
            traffic.send(traffic.add(start.x, start.y), goal.x, goal.y);
        }
        List<List<Point>> steps = new ArrayList<>(List.of(places(traffic)));
        while (steps.size() < MOST_STEPS
                && IntStream.range(0, 2 * CROWD).anyMatch(unit -> traffic.progress(unit) != Progress.ARRIVED)) {
            traffic.step();
            steps.add(places(traffic));
        }
        return steps;
    }

    private static Point start(int unit) {
        Point corner = unit < CROWD ? WEST : EAST;
        return new Point(corner.x + unit % CROWD % COLUMNS, corner.y + unit % CROWD / COLUMNS);
    }

    private static List<Point> places(Traffic traffic) {
        return IntStream.range(0, 2 * CROWD)
                .mapToObj(unit -> new Point(traffic.x(unit), traffic.y(unit)))
                .toList();
    }
}
