package dev.waybake.internal.index.sector;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Bitboard;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.map.Costs;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Builds a sector's tables for all its portals at once. Each place has a <em>lane</em> for each portal, which holds its
 * distance above the code of its first move. Sweeps pull each place's lanes from its neighbours' until none changes.
 */
final class SectorBuilder {
    static final int UNREACHED_BIT = 30;

    private static final int UNREACHED = 1 << UNREACHED_BIT;
    /** While no lane has this bit, no sum has reached {@link #UNREACHED}. */
    private static final int TOO_DEAR = UNREACHED >> 1;
    /** In so many sweeps nearly every pull changes something, so they do not look. */
    private static final int SURE_SWEEPS = 2;

    private final LiveMap map;
    private final SectorGrid grid;
    private final Rules rules;
    private final int codeBits;
    /**
     * For each place, and one more: where its legal moves start. For each of those: where it leads, and what it adds.
     */
    private final int[] firstMove;

    private final int[] targets;
    private final int[] steps;
    /** For each place: when its lanes last changed, and when it last pulled. */
    private final int[] changed;

    private final int[] pulled;
    private final int[] due;
    private final long[] square = new long[Integer.SIZE];
    private int[][] lanes = {};
    private int[] before = {};
    private int[] packed = {};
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

    /**
     * Fills tables that have their costs, or says false if the distances are too long for them. It only reads the map.
     */
    boolean build(LiveSector sector, SectorTables tables, long grain) {
        if (!readMoves(sector, tables.costs, tables.stops, grain)) {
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
        return writePlanes(tables, sector.words());
    }

    private boolean readMoves(LiveSector sector, int[] costs, byte @Nullable [] stops, long grain) {
        int count = 0;
        for (int y = 0, place = 0; y < grid.span; y++) {
            for (int x = 0; x < grid.span; x++, place++) {
                int cell = sector.origin + Cell.at(x, y);
                boolean special = sector.special && costs[place] != Costs.WALL && map.isSpecial(cell);
                for (int move = 0; move < rules.count() && costs[place] != Costs.WALL; move++) {
                    long units = grid.holds(x + rules.dx(move), y + rules.dy(move))
                            ? rules.cost(move, costs, stops, place, grid.span)
                            : Rules.NEVER;
                    if (units < Rules.NEVER && !(special && map.bansMove(cell, cell + rules.offset(move)))) {
                        long step = grain == 1 ? units : units / grain;
                        if (step >= TOO_DEAR >> codeBits) {
                            return false;
                        }
                        targets[count] = place + grid.offsets[move];
                        steps[count++] = (int) step << codeBits | rules.count() - 1 - rules.rank(move);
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
            packed = new int[width + Long.SIZE];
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
                    boolean moved = pull(place, sweep >= SURE_SWEEPS);
                    pulled[place] = clock;
                    if (moved) {
                        changed[place] = ++clock;
                    }
                }
            }
        }
    }

    /** Reads the neighbours that have changed since this place last did, and says whether it may have changed too. */
    private boolean pull(int place, boolean compare) {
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
        if (compare) {
            System.arraycopy(own, 0, before, 0, own.length);
        }
        for (; count > 1; count -= 2) {
            int one = due[count - 1];
            int other = due[count - 2];
            Lanes.lower(
                    own, lanes[targets[one]], steps[one], lanes[targets[other]], steps[other], -1 << codeBits, width);
        }
        if (count == 1) {
            Lanes.lower(own, lanes[targets[due[0]]], -1 << codeBits, steps[due[0]], width);
        }
        return !compare || !Arrays.equals(own, before);
    }

    /** Packs the codes of several places into each lane, and turns that square of bits over. */
    private boolean writePlanes(SectorTables tables, int words) {
        int field = codeBits + 1;
        int group = Integer.SIZE / field;
        Arrays.fill(before, 0);
        for (int first = 0; first < lanes.length; first += group) {
            int places = Math.min(group, lanes.length - first);
            Arrays.fill(packed, 0);
            for (int place = first + places - 1; place >= first; place--) {
                Lanes.pack(packed, before, lanes[place], codeBits, width);
            }
            for (int word = 0; word < words; word++) {
                for (int lane = 0, at = word * Long.SIZE; lane < Integer.SIZE; lane++, at++) {
                    square[lane] =
                            (long) packed[at + Integer.SIZE] << Integer.SIZE | Integer.toUnsignedLong(packed[at]);
                }
                Bitboard.transpose(square);
                System.arraycopy(square, 0, tables.planes, tables.firstPlane(word, first), places * field);
            }
        }
        int any = 0;
        for (int bits : before) {
            any |= bits;
        }
        return (any & TOO_DEAR) == 0;
    }
}
