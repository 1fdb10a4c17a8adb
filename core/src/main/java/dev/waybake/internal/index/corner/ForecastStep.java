package dev.waybake.internal.index.corner;

import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.FreeLegs;
import java.io.Serializable;
import java.util.BitSet;

/**
 * Guesses the bytes that one box's corner tables would take if it were the whole map. Labels grow with the ways round
 * walls that cross a line, and a tile needs them for each portal that it sees.
 */
record ForecastStep(ProfileMap profileMap, Box box) implements Step<ForecastStep.Result> {
    /**
     * The guess, and what it counted.
     *
     * @param openBlocks the squares of {@link FreeLegs#BLOCK} cells a side that have an open cell
     */
    record Result(long bytes, long portals, long openBlocks) implements Serializable {
        static final Result NOTHING = new Result(0, 0, 0);

        Result plus(Result other) {
            return new Result(bytes + other.bytes, portals + other.portals, openBlocks + other.openBlocks);
        }
    }

    /** One cell in this many is scanned. It is prime, so that the sample follows no pattern of the map. */
    private static final int SAMPLE = 1021;

    private static final int MARGIN = 64;

    @Override
    public Result run(Workspace workspace) {
        Box window = box.grown(MARGIN).within(profileMap.pieces().box());
        CornerBoard board = new CornerBoard(profileMap, window, workspace);
        long[] seen = {0};
        CornerBoard.Sight counter = (x, y, dx, dy, length, endsAtPortal) -> seen[0] += endsAtPortal ? 1 : 0;
        long portals = 0;
        long quarterLoops = 0;
        BitSet openBlocks = new BitSet();
        int untilSample = SAMPLE / 2;
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                if (!board.isOpen(Cell.at(x, y))) {
                    continue;
                }
                openBlocks.set((y - box.top()) / FreeLegs.BLOCK * box.width() + (x - box.left()) / FreeLegs.BLOCK);
                portals += board.slants(Cell.at(x, y)) == 0 ? 0 : 1;
                quarterLoops += board.quarterLoops(Cell.at(x, y));
                if (--untilSample == 0) {
                    board.scan(Cell.at(x, y), CornerBoard.BOTH_SLANTS, counter);
                    untilSample = SAMPLE;
                }
            }
        }
        double aspect = (double) Math.min(box.width(), box.height()) / Math.max(box.width(), box.height());
        double loops = Math.max(0, quarterLoops / 4.0);
        // Where walls have many corners for each way round them, most routes are forced through the same gaps.
        double ways = StrictMath.sqrt(loops * aspect) * Math.min(1, 5 * loops / (portals + 1));
        double slots = 3.0 * portals + 2.0 * seen[0] * SAMPLE / (Tiles.STORED * Tiles.STORED);
        double bytes = portals * (170 + 7 * ways) + slots * (40 + ways * Math.min(4.5, ways / 15));
        return new Result((long) bytes, portals, openBlocks.cardinality());
    }
}
