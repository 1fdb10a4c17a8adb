package dev.waybake.internal.search;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.util.IntList;

/** The goals that one map's searches now lead to. Their cells are listed only if a search wants them. */
public final class Aim {
    private final LiveMap map;
    private final IntList cells = new IntList();
    private Goals goals;
    private long goalsVersion = -1;
    private long mapVersion;
    private long version;
    private long listedVersion = -1;

    public Aim(LiveMap map, Goals goals) {
        this.map = map;
        this.goals = goals;
    }

    @SuppressWarnings("ReferenceEquality")
    public void at(Goals others) {
        if (others != goals) {
            goals = others;
            goalsVersion = -1;
        }
    }

    public Goals goals() {
        return goals;
    }

    /** The goals on which the body can stand. */
    public IntList cells() {
        if (listedVersion != version()) {
            listedVersion = version;
            cells.clear();
            goals.list(map, cells);
        }
        return cells;
    }

    /** A number that stays the same only while the goals and the map do. */
    public long version() {
        if (goalsVersion != goals.version() || mapVersion != map.version()) {
            goalsVersion = goals.version();
            mapVersion = map.version();
            version++;
        }
        return version;
    }
}
