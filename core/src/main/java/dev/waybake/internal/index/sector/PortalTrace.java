package dev.waybake.internal.index.sector;

import dev.waybake.internal.live.LiveSpace;
import dev.waybake.internal.search.Descent;
import dev.waybake.internal.search.Goals;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads the canonical route from an ended {@link PortalSearch}. In a sector with tables it carries the <em>ties</em>, the
 * portals through which a cheapest route goes on, and takes the latest of the moves toward them.
 */
final class PortalTrace implements Descent.Labels {
    final PortalSearch search;

    private final SectorGrid grid;
    private final Rules rules;
    private final LiveSpace space;
    private final Descent descent;
    private final int[] column;
    private @Nullable LiveSectors store;
    /** The sector whose ties hold for the cell {@link #tiedCell}, if any do. */
    private @Nullable LiveSector tiedSector;

    private int tiedCell;
    private long[] ties;
    private long[] latest;
    private long[] trial;

    PortalTrace(PortalSearch search) {
        this.search = search;
        grid = search.grid;
        rules = grid.rules;
        space = new LiveSpace(search.map);
        descent = new Descent(search.map);
        column = new int[grid.span * grid.span];
        ties = new long[grid.span * grid.span / Long.SIZE + 1];
        latest = new long[ties.length];
        trial = new long[ties.length];
    }

    /**
     * Appends the waypoints that follow the start: all, or else the first move's. It says false if it has had to stop at the
     * goal's sector, whose cells have no labels.
     */
    boolean append(LiveSectors sectors, Goals goals, boolean whole, Waypoints out) {
        store = sectors;
        int cell = search.start;
        LiveSector home = sectors.sector(grid.home(cell));
        Wave.Front front = search.wave.touch(home.index);
        tiedSector = tablesOf(front, home) == null ? null : home;
        tiedCell = cell;
        if (tiedSector != null) {
            findTies(search.fromStart, front.labels, search.best, home, ties);
        }
        do {
            LiveSector sector = tiedCell == cell ? tiedSector : null;
            if (sector != null && sector.portalAt(sector.placeOf(cell)) < 0) {
                cell = walkToPortal(sector, cell, whole, out);
                continue;
            }
            long label = at(cell);
            if (label == 0 && goals.contains(cell)) {
                break;
            }
            if (leadsStraightToGoal(cell, label)) {
                store = null;
                return false;
            }
            cell = descent.next(cell, label, this, goals);
            space.step(cell, out);
        } while (whole);
        store = null;
        return true;
    }

    private boolean leadsStraightToGoal(int cell, long label) {
        LiveSector last = search.lastSector;
        if (last == null || !grid.holds(Cell.x(cell) - Cell.x(last.origin), Cell.y(cell) - Cell.y(last.origin))) {
            return false;
        }
        int portal = last.portalAt(last.placeOf(cell));
        return portal < 0 || search.toGoal[portal] * search.grain == label;
    }

    @Override
    public long at(int cell) {
        long label = search.cells.at(cell);
        Wave.Front front = search.wave.find(grid.home(cell));
        if (front == null) {
            return label;
        }
        LiveSector sector = Objects.requireNonNull(store).sector(front.sector);
        int portal = sector.portalAt(sector.placeOf(cell));
        return portal < 0 || portal >= front.labels.length || front.labels[portal] == Wave.FAR
                ? label
                : Math.min(label, front.labels[portal] * search.grain);
    }

    @Override
    public int stepDown(int cell, long label, LiveSpace edges) {
        int best = -1;
        LiveSector bestSector = null;
        for (int which = 0; which < 4; which++) {
            int index = grid.holder(cell, which);
            Wave.Front front = index < 0 ? null : search.wave.find(index);
            if (front == null) {
                continue;
            }
            LiveSector sector = Objects.requireNonNull(store).sector(index);
            SectorTables tables = tablesOf(front, sector);
            int move =
                    tables == null ? moveByCells(cell, label, edges) : moveByTables(front, sector, tables, cell, label);
            // A move inside a sector with tables needs its ties.
            if (move >= 0 && (best < 0 || rules.rank(move) > rules.rank(best) || (move == best && tables != null))) {
                best = move;
                bestSector = tables == null ? null : sector;
                long[] spare = latest;
                latest = trial;
                trial = spare;
            }
        }
        if (best < 0) {
            return Cell.NONE;
        }
        long[] spare = ties;
        ties = latest;
        latest = spare;
        tiedSector = bestSector;
        tiedCell = cell + rules.offset(best);
        return tiedCell;
    }

    /** A sector's tables if the route can be read from them; if not, its cells have their labels. */
    private @Nullable SectorTables tablesOf(Wave.Front front, LiveSector sector) {
        front.fit(sector.portals);
        LiveSectors sectors = Objects.requireNonNull(store);
        SectorTables tables = front.hasGoals ? null : sectors.tablesFor(search.map, sector);
        if (tables == null && front.crossedByTables) {
            // The search was paused, and the tables that it used have gone.
            front.crossedByTables = false;
            for (int portal = 0; portal < sector.portals; portal++) {
                front.waiting[portal >> 6] |= front.labels[portal] < Wave.FAR ? 1L << portal : 0;
            }
            search.crossByCells(front, sector, sectors);
        }
        return tables;
    }

    private int moveByCells(int cell, long label, LiveSpace edges) {
        int next = search.cells.at(cell) == label ? search.cells.stepDown(cell, label, edges) : Cell.NONE;
        return next == Cell.NONE ? -1 : search.map.moveBetween(cell, next);
    }

    @SuppressWarnings("ReferenceEquality")
    private int moveByTables(Wave.Front front, LiveSector sector, SectorTables tables, int cell, long label) {
        int place = sector.placeOf(cell);
        int portal = sector.portalAt(place);
        int words = sector.words();
        if (sector == tiedSector && cell == tiedCell) {
            System.arraycopy(ties, 0, trial, 0, words);
        } else {
            findTies(distancesFrom(portal, sector, tables), front.labels, (int) (label / search.grain), sector, trial);
        }
        trial[portal >> 6] &= ~(1L << portal);
        long any = 0;
        for (int word = 0; word < words; word++) {
            any |= trial[word];
        }
        return any == 0 ? -1 : tables.follow(place, trial, words);
    }

    private int[] distancesFrom(int portal, LiveSector sector, SectorTables tables) {
        if (search.map.isSymmetric()) {
            return tables.into[portal];
        }
        for (int to = 0; to < sector.portals; to++) {
            column[to] = tables.into[to][portal];
        }
        return column;
    }

    private static void findTies(int[] distances, int[] labels, int total, LiveSector sector, long[] out) {
        for (int word = 0; word < sector.words(); word++) {
            long tied = 0;
            for (int portal = Math.min(sector.portals, (word + 1) * Long.SIZE) - 1;
                    portal >= word * Long.SIZE;
                    portal--) {
                // No sum is below the total.
                tied = tied << 1 | distances[portal] + labels[portal] - total - 1 >>> 31;
            }
            out[word] = tied;
        }
    }

    /** Follows the ties from a cell inside a sector, for one move or else to the next portal. */
    private int walkToPortal(LiveSector sector, int from, boolean whole, Waypoints out) {
        SectorTables tables = Objects.requireNonNull(sector.tables);
        boolean inRuns = rules.walks() && !sector.special;
        int words = sector.words();
        int place = sector.placeOf(from);
        int cell = from;
        int last = -1;
        do {
            int move = tables.follow(place, ties, words);
            if (inRuns && move != last && last >= 0) {
                out.walkTo(cell);
            }
            last = move;
            place += grid.offsets[move];
            cell += rules.offset(move);
            if (!inRuns) {
                space.step(cell, out);
            }
        } while (whole && sector.portalAt(place) < 0);
        if (inRuns) {
            out.walkTo(cell);
        }
        tiedCell = cell;
        return cell;
    }
}
