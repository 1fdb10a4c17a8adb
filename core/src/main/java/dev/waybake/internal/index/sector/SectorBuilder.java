package dev.waybake.internal.index.sector;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.map.Costs;
import java.util.Arrays;

/**
 * Builds a sector's tables for all its portals at once. Each place has a <em>lane</em> for each portal, which holds its
 * distance above the code of its first move. Sweeps pull each place's lanes from its neighbours' until none changes.
 */
final class SectorBuilder {
    private static final int UNREACHED = 1 << 30;
    /** While no lane has this bit, no sum has reached {@link #UNREACHED}. */
    private static final int TOO_DEAR = UNREACHED >> 1;

    private static final long LOW_BITS = 0x0101010101010101L;

    private final LiveMap map;
    private final SectorGrid grid;
    private final Rules rules;
    private final int codeBits;
    /** For each place, and one more: where its legal moves start. For each of those: where it leads, and what it adds. */
    private final int[] firstMove;

    private final int[] targets;
    private final int[] steps;
    /** For each place: when its lanes last changed, and when it last pulled. */
    private final int[] changed;

    private final int[] pulled;
    private final int[] due;
    private int[][] lanes = {};
    private int[] before = {};
    private int width;

    SectorBuilder(LiveMap map, SectorGrid grid) {
        this.map = map;
        this.grid = grid;
        rules = grid.rules;
        codeBits = SectorTables.codeBits(rules);
        changed = new int[grid.span * grid.span];
        pulled = new int[changed.length];
        firstMove = new int[changed.length + 1];
        targets = new int[changed.length * rules.count()];
        steps = new int[targets.length];
        due = new int[rules.count() + 1];
    }

    /** Fills the tables, or says false if the sector's distances are too long for them. */
    boolean build(LiveSector sector, SectorTables tables, long grain) {
        map.copyCosts(Cell.x(sector.origin), Cell.y(sector.origin), grid.span, tables.costs);
        if (!readMoves(sector, tables.costs, grain)) {
            return false;
        }
        startLanes(sector);
        sweep();
        tables.resize(sector);
        for (int from = 0; from < sector.portals; from++) {
            int[] own = lanes[sector.placeOfPortal(from)];
            for (int to = 0; to < sector.portals; to++) {
                tables.into[to][from] = own[to] == UNREACHED ? Wave.FAR : own[to] >> codeBits;
            }
        }
        return writePlanes(sector, tables);
    }

    private boolean readMoves(LiveSector sector, int[] costs, long grain) {
        int count = 0;
        for (int y = 0, place = 0; y < grid.span; y++) {
            for (int x = 0; x < grid.span; x++, place++) {
                int cell = sector.origin + Cell.at(x, y);
                boolean special = sector.special && costs[place] != Costs.WALL && map.isSpecial(cell);
                for (int move = 0; move < rules.count() && costs[place] != Costs.WALL; move++) {
                    long units = grid.holds(x + rules.dx(move), y + rules.dy(move))
                            ? rules.cost(move, costs, place, grid.span)
                            : Rules.NEVER;
                    if (units < Rules.NEVER && !(special && map.bansMove(cell, cell + rules.offset(move)))) {
                        long step = grain == 1 ? units : units / grain;
                        if (step >= TOO_DEAR >> codeBits) {
                            return false;
                        }
                        targets[count] = place + grid.offsets[move];
                        steps[count++] = (int) step << codeBits | rules.count() - 1 - move;
                    }
                }
                firstMove[place + 1] = count;
            }
        }
        return true;
    }

    private void startLanes(LiveSector sector) {
        width = sector.portals + (-sector.portals & 7);
        if (before.length < width) {
            before = new int[width];
            lanes = new int[changed.length][width];
        }
        for (int[] own : lanes) {
            Arrays.fill(own, UNREACHED);
        }
        Arrays.fill(changed, 0);
        Arrays.fill(pulled, 0);
        for (int portal = 0; portal < sector.portals; portal++) {
            if ((sector.open[portal >> 6] >>> portal & 1) != 0) {
                lanes[sector.placeOfPortal(portal)][portal] = 0;
                changed[sector.placeOfPortal(portal)] = 1;
            }
        }
    }

    /** Sweeps in four reading orders, so that a way in any direction is soon followed to its end. */
    private void sweep() {
        int last = grid.span - 1;
        for (int sweep = 0, clock = 1, seen = 0; seen != clock; sweep++) {
            seen = clock;
            boolean upward = (sweep & 1) != 0;
            int step = (sweep + 1 & 2) == 0 ? 1 : -1;
            for (int row = 0; row <= last; row++) {
                int place = (upward ? last - row : row) * grid.span + (step > 0 ? 0 : last);
                for (int column = 0; column <= last; column++, place += step) {
                    boolean moved = pull(place);
                    pulled[place] = clock;
                    if (moved) {
                        changed[place] = ++clock;
                    }
                }
            }
        }
    }

    /** Reads the neighbours that have changed since this place last did, and says whether it has changed too. */
    private boolean pull(int place) {
        int count = 0;
        int since = pulled[place];
        for (int move = firstMove[place]; move < firstMove[place + 1]; move++) {
            due[count] = move;
            count += since - changed[targets[move]] >>> 31;
        }
        if (count == 0) {
            return false;
        }
        int[] own = lanes[place];
        System.arraycopy(own, 0, before, 0, own.length);
        for (int i = 0; i < count; i++) {
            Lanes.lower(own, lanes[targets[due[i]]], -1 << codeBits, steps[due[i]], width);
        }
        return !Arrays.equals(own, before);
    }

    private boolean writePlanes(LiveSector sector, SectorTables tables) {
        long[] planes = tables.planes;
        Arrays.fill(planes, 0);
        int any = 0;
        for (int place = 0; place < lanes.length; place++) {
            int[] own = lanes[place];
            for (int first = 0; first < width && tables.costs[place] != Costs.WALL; first += Byte.SIZE) {
                long bytes = 0;
                for (int lane = Byte.SIZE - 1; lane >= 0; lane--) {
                    int value = own[first + lane];
                    any |= value;
                    bytes = bytes << Byte.SIZE | value & 0x7f | value >>> 30 << 7;
                }
                int at = tables.firstPlane(first >> 6, place);
                for (int bit = 0; bit < codeBits; bit++) {
                    planes[at + bit] |= gather(bytes >>> codeBits - 1 - bit) << first;
                }
                planes[at + codeBits] |= gather(bytes >>> 7) << first;
            }
        }
        return (any & TOO_DEAR) == 0;
    }

    /** The lowest bits of eight bytes, side by side. */
    private static long gather(long bytes) {
        return (bytes & LOW_BITS) * 0x0102040810204080L >>> 56;
    }
}
