package dev.waybake.internal.index.corner;

import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import java.io.Serializable;

/** Counts what the forecast needs in one box. */
record CornerCountStep(ProfileMap profileMap, Box box) implements Step<CornerCountStep.Counts> {
    /** One cell in this many is scanned. It is prime, so that the sample follows no pattern of the map. */
    private static final int SAMPLE = 1021;

    private static final int MARGIN = 64;

    /**
     * The corners of a map or of a box.
     *
     * @param quarterLoops four times the count of wall clusters that can be walked round, less that of separate islands
     * @param sighted the portals that one tile reaches directly, summed over all tiles; a guess from a sample
     */
    record Counts(long portals, long quarterLoops, long sighted) implements Serializable {
        Counts plus(Counts other) {
            return new Counts(portals + other.portals, quarterLoops + other.quarterLoops, sighted + other.sighted);
        }
    }

    @Override
    public Counts run(Workspace workspace) {
        Box window = box.grown(MARGIN).within(profileMap.pieces().box());
        CornerBoard board = new CornerBoard(profileMap, profileMap.links(), window, workspace);
        long[] seen = {0};
        long portals = 0;
        long quarterLoops = 0;
        int untilSample = SAMPLE / 2;
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                portals += board.slants(Cell.at(x, y)) == 0 ? 0 : 1;
                quarterLoops += board.quarterLoops(Cell.at(x, y));
                if (board.isOpen(Cell.at(x, y)) && --untilSample == 0) {
                    board.scan(
                            Cell.at(x, y),
                            CornerBoard.BOTH_SLANTS,
                            (fromX, fromY, dx, dy, length, endsAtPortal) -> seen[0] += endsAtPortal ? 1 : 0);
                    untilSample = SAMPLE;
                }
            }
        }
        return new Counts(portals, quarterLoops, seen[0] * SAMPLE / (Tiles.STORED * Tiles.STORED));
    }
}
