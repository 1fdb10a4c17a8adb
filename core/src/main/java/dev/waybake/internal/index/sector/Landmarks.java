package dev.waybake.internal.index.sector;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.space.Cell;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Lower bounds on distances, from points on the map's edge. Each landmark gives every portal a <em>potential</em>, which
 * no step lowers by more than it costs or, for every second landmark, raises. Walls and dearer ground keep that true; cheaper ground makes a landmark
 * unsettled until its potentials have been lowered from there. Edits wear the bounds down, so landmarks are renewed in
 * turn. They speed a search up and never change its route.
 */
final class Landmarks {
    static final int COUNT = 16;
    /** One is renewed after this many changes of a sector, or after as many as a sixteenth of the sectors. */
    private static final int CHANGES_PER_RENEWAL = 32;

    private static final int SEED_WORK = 4;
    /** A crossing spreads the labels within this many of the cheapest moves of the least. It lowers most others. */
    private static final int WINDOW = 96;

    private final LiveSectors store;
    private final SectorGrid grid;
    private final LiveMap map;
    private final LiveSpace space;
    private final CellSearch cells;
    private final Wave[] waves = new Wave[COUNT];
    /** For each landmark: how many of the ground sectors have their first potentials. */
    private final int[] seeded = new int[COUNT];
    /** For each landmark: whether it was left unsettled when it was last wanted. */
    private final boolean[] overdue = new boolean[COUNT];

    private final int[] noEstimates;
    private final long window;
    private long changes;
    private int oldest;

    Landmarks(LiveSectors store, SectorGrid grid, LiveMap map) {
        this.store = store;
        this.grid = grid;
        this.map = map;
        window = WINDOW * map.rules().cheapestMove(map.cheapestGround()) / store.grain();
        space = new LiveSpace(map);
        cells = new CellSearch(map);
        Arrays.setAll(waves, landmark -> new Wave(grid, isBackward(landmark)));
        noEstimates = new int[grid.span * grid.span];
    }

    /** About the heap that they take for one sector. */
    static long bytes(SectorGrid grid) {
        return COUNT * (4L * grid.rim + 112);
    }

    /** Whether a landmark's potentials are distances to it, rather than from it. Where those differ, each kind rules out what the other cannot. */
    static boolean isBackward(int landmark) {
        return landmark % 2 == 0;
    }

    /** Whether a landmark has potentials everywhere, settled or not. */
    boolean isSeeded(int landmark) {
        return seeded[landmark] == store.ground.count();
    }

    boolean isSettled(int landmark) {
        return isSeeded(landmark) && waves[landmark].leastKey() == Long.MAX_VALUE;
    }

    /** Notes that a sector has changed, and whether that may have made a step cheaper. */
    void note(LiveSector sector, boolean cheaper) {
        changes++;
        for (int landmark = 0; landmark < COUNT && cheaper; landmark++) {
            if (store.ground.isAmong(sector.index, seeded[landmark])) {
                Wave.Front front = fit(landmark, sector);
                // The portals inside the rim may be others now.
                Arrays.fill(front.labels, grid.rim, front.labels.length, Wave.FAR);
                Arrays.fill(front.waiting, 0);
                wake(landmark, sector);
            }
        }
    }

    /** Once every changed sector is noted: makes the far ends of its links spread again. */
    void noteLinks(LiveSector sector) {
        for (int portal = 0; portal < sector.portals; portal++) {
            if ((sector.linked[portal >> 6] >>> portal & 1) != 0) {
                wakeFarEnds(sector.cellOf(portal), true);
                wakeFarEnds(sector.cellOf(portal), false);
            }
        }
    }

    private void wakeFarEnds(int cell, boolean backward) {
        for (int link = space.links(cell, !backward) - 1; link >= 0; link--) {
            LiveSector far = store.sector(grid.home(space.cell(link)));
            for (int landmark = 0; landmark < COUNT; landmark++) {
                if (isBackward(landmark) == backward && store.ground.isAmong(far.index, seeded[landmark])) {
                    wake(landmark, far);
                }
            }
        }
    }

    /** Does about this much work toward settling a landmark, and returns how much it did. */
    long settle(int landmark, long limit) {
        return settle(landmark, limit, space);
    }

    /** Settles them all, on the common pool. Every sector must have tables, so that they share no scratch. */
    void settleTogether() {
        IntStream.range(0, COUNT).parallel().forEach(landmark -> settle(landmark, Long.MAX_VALUE, new LiveSpace(map)));
    }

    private long settle(int landmark, long limit, LiveSpace links) {
        Wave wave = waves[landmark];
        long work = 0;
        for (; work < limit && !isSeeded(landmark); work += SEED_WORK) {
            seed(landmark, store.sector(store.ground.index(seeded[landmark]++)));
        }
        while (work < limit && wave.leastKey() != Long.MAX_VALUE) {
            int due = (int) Math.min(Wave.FAR, wave.leastKey() + window);
            Wave.Front front = wave.pop();
            LiveSector sector = store.sector(front.sector);
            SectorTables tables = sector.tables;
            if (tables != null) {
                work += wave.crossByTables(front, sector, tables, noEstimates, due);
            } else {
                store.want(sector);
                cells.begin(isBackward(landmark));
                work += wave.crossByCells(front, sector, sector.open, cells, store.grain());
            }
            wave.handOn(front, sector, noEstimates, Wave.FAR, store, links);
        }
        overdue[landmark] = !isSettled(landmark);
        return work;
    }

    /**
     * Settles or renews a landmark, by about this much work, and returns 0 if there is nothing to do. Unless told to settle
     * all, it leaves those that no search has asked for, since one wave can take in many edits.
     */
    long upkeep(long limit, boolean all) {
        for (int landmark = 0; landmark < COUNT; landmark++) {
            if (!isSettled(landmark) && (all || overdue[landmark] || !isSeeded(landmark))) {
                return settle(landmark, limit);
            }
        }
        long perRenewal = Math.max(CHANGES_PER_RENEWAL, store.ground.count() / 16);
        if (changes < perRenewal) {
            return 0;
        }
        changes = Math.min(changes, COUNT * perRenewal) - perRenewal;
        int landmark = oldest;
        // An odd stride goes round them all, and spreads the fresh ones over the map's edge.
        oldest = (oldest + COUNT / 2 - 1) % COUNT;
        seeded[landmark] = 0;
        waves[landmark].clear();
        return settle(landmark, limit);
    }

    /** Every portal starts steeply above the landmark, so that every island gets potentials. */
    private void seed(int landmark, LiveSector sector) {
        int along = landmark % (COUNT / 4);
        int side = landmark / (COUNT / 4);
        int x = map.width()
                * (side == 0 ? along : side == 1 ? COUNT / 4 : side == 2 ? COUNT / 4 - along : 0)
                / (COUNT / 4);
        int y = map.height()
                * (side == 0 ? 0 : side == 1 ? along : side == 2 ? COUNT / 4 : COUNT / 4 - along)
                / (COUNT / 4);
        int steep = Wave.FAR / (map.width() + map.height() + 2 * grid.span);
        Wave.Front front = fit(landmark, sector);
        for (int portal = 0; portal < sector.portals; portal++) {
            int cell = sector.cellOf(portal);
            front.labels[portal] = steep * (Math.abs(Cell.x(cell) - x) + Math.abs(Cell.y(cell) - y));
        }
        wake(landmark, sector);
    }

    private Wave.Front fit(int landmark, LiveSector sector) {
        Wave.Front front = waves[landmark].touch(sector.index);
        front.fit(sector.portals);
        sector.potentials[landmark] = front.labels;
        return front;
    }

    private void wake(int landmark, LiveSector sector) {
        Wave.Front front = waves[landmark].touch(sector.index);
        for (int word = 0; word < sector.words(); word++) {
            if (sector.open[word] != 0) {
                waves[landmark].await(
                        front,
                        word,
                        sector.open[word],
                        Wave.leastKey(front.labels, noEstimates, word, sector.open[word]));
            }
        }
    }
}
