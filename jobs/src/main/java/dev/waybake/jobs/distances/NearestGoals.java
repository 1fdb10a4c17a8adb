package dev.waybake.jobs.distances;

import dev.waybake.Cells;
import dev.waybake.FlowField;
import dev.waybake.Navigator;
import dev.waybake.NextStep;
import dev.waybake.map.MapInfo;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Says at which goal a flow field's route from a cell ends. That depends on the map and the goals alone, so ties fall
 * the same way whatever was asked before. Routes merge, so each is followed only until it meets an earlier one.
 */
final class NearestGoals {
    private static final int MOST_REMEMBERED = 1 << 22;

    private final MapInfo map;
    private final FlowField field;
    private final Map<Integer, Integer> goalAt = new HashMap<>();
    /** By a cell's number, modulo the length: that number plus one in the high half, and its goal in the low. */
    private final long[] remembered;

    private final NextStep step = new NextStep();
    private final Cells trail = new Cells();

    NearestGoals(Navigator nav, Cells goals) {
        map = nav.world().map().info();
        field = new FlowField(nav).goals(goals);
        remembered = new long[Math.min(MOST_REMEMBERED, map.width() * map.height())];
        for (int goal = 0; goal < goals.size(); goal++) {
            if (map.contains(goals.x(goal), goals.y(goal))) {
                goalAt.putIfAbsent(number(goals.x(goal), goals.y(goal)), goal);
            }
        }
    }

    double cost(int x, int y) {
        return field.cost(x, y);
    }

    /** The index of the goal of a cell that has a route; of several goals on one cell, the first. */
    int goal(int startX, int startY) {
        trail.clear();
        int x = startX;
        int y = startY;
        int goal = known(x, y);
        while (goal < 0) {
            trail.add(x, y);
            field.nextStep(x, y, step);
            boolean arrived = step.x() == x && step.y() == y;
            x = step.x();
            y = step.y();
            goal = arrived ? Objects.requireNonNull(goalAt.get(number(x, y))) : known(x, y);
        }
        for (int at = 0; at < trail.size(); at++) {
            int cell = number(trail.x(at), trail.y(at));
            remembered[cell % remembered.length] = (cell + 1L) << Integer.SIZE | goal;
        }
        return goal;
    }

    private int known(int x, int y) {
        int cell = number(x, y);
        long entry = remembered[cell % remembered.length];
        return entry >>> Integer.SIZE == cell + 1L ? (int) entry : -1;
    }

    private int number(int x, int y) {
        return (y - map.originY()) * map.width() + x - map.originX();
    }
}
