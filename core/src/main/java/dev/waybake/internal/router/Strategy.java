package dev.waybake.internal.router;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.index.BakedProfile;
import dev.waybake.internal.index.jump.BakedEstimate;
import dev.waybake.internal.live.LiveMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which method suits a query. Methods may pick different routes of equal cost, so the choice depends on the query and
 * the map alone, never on what was asked before.
 */
public final class Strategy {
    /** What a search of live sectors and a corner look-up for one more goal take, in cells tried. */
    static final int SECTOR_WORK = 500;

    static final int GOAL_WORK = 8;

    /** Each look-up glances at every goal, and at this many in the time of one cell. */
    private static final int GOALS_PER_WORK = 8;

    /** The cells that are tried from the start before a long search, which tell if the way is open or the NPC shut in. */
    static final int GLANCE = 24;

    /** What a near search earns for a step toward its goals, on trips of up to so many steps or among temporary walls. */
    private static final int WORK_PER_STEP = 3;

    private static final int MOST_EARNING_STEPS = 64;

    /**
     * Jump points serve while the ground is no rougher than if one cell in this many had another cost. They bear more
     * where baked distances guide them, and less where edits that undercut the ground have spoilt the plain estimate.
     */
    private static final int CELLS_PER_UNEVEN = 800;

    private static final int GUIDED_CELLS_PER_UNEVEN = 200;
    private static final int UNDERCUT_CELLS_PER_UNEVEN = 3000;
    private static final int ALWAYS_EVEN = 32;

    /** With no guide, nor do they with more corners than one to so many cells of ground, unless those are few in all. */
    private static final int CELLS_PER_CORNER = 5;

    private static final int FEW_CORNERS = 16_384;
    /** Likewise for links, which leave jump points with no estimate to steer by. */
    private static final int CELLS_PER_LINK = 1024;

    private static final int FEW_LINKS = 128;
    /** A baked route is worth checking while at most one chunk in this many is edited, and for few goals. */
    private static final int CHUNKS_PER_EDITED = 32;

    private static final int FEW_GOALS = 16;
    /** Past this many cells, live sectors may not fit the heap, so baked distances guide the search where they can. */
    private static final int HUGE = 1 << 23;
    /** So many guided nodes take about as long as a search of the cells would. */
    private static final int CELLS_PER_GUIDED_NODE = 256;
    /** Longer than this, a look-up is no instalment. */
    private static final int SLOW_LOOKUP = 4096;

    enum Stage {
        /** The direct way to a near goal, if nothing is in it. */
        BEELINE,
        /** A plain search, on a budget that the next stage would take. */
        NEAR,
        /** The baked route, which stands if no edit touches it. */
        LOOKUP,
        JUMP,
        CANONICAL,
        DONE
    }

    private final LiveMap map;
    private final @Nullable BakedProfile tables;
    private final @Nullable BakedEstimate estimate;

    Strategy(LiveMap map, @Nullable BakedProfile tables, @Nullable BakedEstimate estimate) {
        this.map = map;
        this.tables = tables;
        this.estimate = estimate;
    }

    /** Whether there are tables, and the map is as they have it. */
    boolean isAsBaked() {
        return tables != null && map.isUnedited();
    }

    boolean looksUp() {
        return tables != null && tables.lookupWork() == 0 && map.isUnedited();
    }

    /** A name that is the same for two maps if the same code answers their long queries. */
    public String method() {
        return isAsBaked() + " " + isEven() + " " + map.rules().moves();
    }

    /** Whether one look-up may take longer than any work budget. */
    public boolean hasSlowLookups() {
        return tables != null && (tables.onDemand() || tables.lookupWork() > SLOW_LOOKUP);
    }

    /** Whether a distance takes so little that it may be the quickest way to learn if there is a route. */
    boolean hasQuickDistances() {
        return isAsBaked() || isEven();
    }

    /** About the work of a look-up that is aimed already. It may have to search for each goal, the farther the longer the moves. */
    long lookupWork(int goals) {
        long reach = map.rules().reach();
        return 1
                + (tables == null ? 0 : tables.lookupWork() * (reach * reach + goals / FEW_GOALS))
                + goals / GOALS_PER_WORK;
    }

    /** About the least work of the first search to so many goals. */
    long leastWork(int goals) {
        if (tables != null && map.isUnedited()) {
            return (goals + 1L) * (1 + tables.lookupWork() / 2);
        }
        return (isEven() ? 0 : sectorWork(1)) + (long) GOAL_WORK * goals;
    }

    /** Whether nearly all ground has one cost and jumps over it are long, so that jump points serve. */
    boolean isEven() {
        if (!map.rules().bendsAtCorners() || (tables != null && tables.lookupWork() > 0)) {
            return false;
        }
        // Live sectors may not fit a huge map, so only roughness rules jump points out there.
        if (map.area() > HUGE) {
            return map.clutter().roughness() <= map.area() / CELLS_PER_UNEVEN;
        }
        if (estimate != null && estimate.mayBound()) {
            return isSmooth(GUIDED_CELLS_PER_UNEVEN);
        }
        return isSmooth(map.isUndercut() ? UNDERCUT_CELLS_PER_UNEVEN : CELLS_PER_UNEVEN)
                && map.clutter().corners()
                        <= Math.max(FEW_CORNERS, map.clutter().ground() / CELLS_PER_CORNER)
                && map.linkCount() <= Math.max(FEW_LINKS, map.area() / CELLS_PER_LINK);
    }

    private boolean isSmooth(int cellsPerUneven) {
        long roughness = map.clutter().roughness();
        return roughness <= ALWAYS_EVEN || roughness <= map.clutter().ground() / cellsPerUneven;
    }

    Stage farStage(int from, int goals) {
        long cells = map.area();
        if (isAsBaked()) {
            return Stage.LOOKUP;
        }
        if (isEven() || (estimate != null && cells > HUGE && estimate.suits(from))) {
            return Stage.JUMP;
        }
        boolean mayStand = tables != null
                && !map.hasGains()
                && goals <= FEW_GOALS
                && map.editedChunks() <= 1 + cells / Chunk.CELLS / CHUNKS_PER_EDITED;
        return mayStand ? Stage.LOOKUP : Stage.CANONICAL;
    }

    /** Off even ground, jump points rest on the baked estimate, and give up where edits have made that poor. */
    long jumpNodes() {
        return isEven() ? Long.MAX_VALUE : map.area() / CELLS_PER_GUIDED_NODE;
    }

    /** The budget of a near search: about the work of the stages after it, unless the goals are too many steps away for that. */
    long nearWork(long steps, int goals, Stage afterNear) {
        long farWork = GOAL_WORK * (goals - 1L)
                + switch (afterNear) {
                    // Temporary walls spoil the jumps that were kept.
                    case JUMP -> map.walls().isEmpty() ? 0 : SECTOR_WORK;
                    case LOOKUP ->
                        Objects.requireNonNull(tables).lookupWork() * (goals + 1L) / 2
                                + (isAsBaked() ? 0 : sectorWork(goals));
                    default -> sectorWork(goals);
                };
        // On even ground a plain search runs straight until it meets a wall.
        if ((isEven() ? 2 * steps + steps * steps / 4 : 2 * steps * steps) <= farWork) {
            return farWork;
        }
        return afterNear == Stage.CANONICAL ? GLANCE : 0;
    }

    /**
     * What a near search earns by coming so many steps nearer its goals. Over open ground it runs straight there, where
     * live sectors would take in every tie.
     */
    long earnedWork(long steps, long headway, Stage afterNear) {
        return afterNear == Stage.CANONICAL
                        && (steps <= MOST_EARNING_STEPS || !map.walls().isEmpty())
                ? WORK_PER_STEP * headway * map.rules().reach()
                : 0;
    }

    /**
     * Sectors that hold temporary walls are crossed cell by cell, and those mostly lie near the ends. The first few dozen
     * goals each bring sectors to flood.
     */
    private long sectorWork(int goals) {
        return (map.walls().isEmpty() ? SECTOR_WORK : 4L * SECTOR_WORK)
                + SECTOR_WORK / 10L * Math.min(goals - 1, 4 * FEW_GOALS);
    }
}
