package dev.waybake.jobs.distances;

import dev.waybake.Navigator;
import org.jspecify.annotations.Nullable;

/** Why a point can be no end of a route. */
public enum Misplaced {
    ON_A_WALL("on a wall"),
    OFF_THE_MAP("off the map");

    private final String words;

    Misplaced(String words) {
        this.words = words;
    }

    /** Null if the navigator's body can stand there. */
    public static @Nullable Misplaced at(Navigator nav, int x, int y) {
        return switch (nav.reachability(x, y, x, y)) {
            case FOUND -> null;
            case OUTSIDE -> OFF_THE_MAP;
            default -> ON_A_WALL;
        };
    }

    public String words() {
        return words;
    }
}
