package dev.waybake.internal.index.corner;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.hub.Edges;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.PortalFinder;
import dev.waybake.internal.hub.Subgraph;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Tiling;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/** Finds one region's corner portals, the free legs that join them to others, and the regions that they see into. */
record CornerStep(ProfileMap profileMap, Layout layout, int region) implements Step<CornerStep.Result> {
    private static final int FIRST_MARGIN = 128;

    /**
     * What it found.
     *
     * @param seen the other regions in which some cell reaches one of its portals directly
     * @param sightings a blob with each such pair, as a {@code region} and a {@code portal}'s cell
     */
    record Result(Subgraph graph, List<Integer> seen, String sightings) implements Serializable {}

    /** A scan goes as far as the ground is open, so the step reads more of the map until all its scans end. */
    @Override
    public Result run(Workspace workspace) {
        Tiling regions = layout.regions(profileMap.map());
        Box box = regions.box(region);
        UsableLinks links = profileMap.links();
        for (int margin = FIRST_MARGIN; ; margin *= 4) {
            Box window = box.grown(margin).within(profileMap.pieces().box());
            Scans scans = new Scans(new CornerBoard(profileMap, links, window, workspace), regions);
            if (scans.endWithin(box.grown(margin - 1), box)) {
                Subgraph graph = scans.putGraph(layout, region, box, profileMap.rules(), links, workspace);
                int[] seen = scans.seenRegions.toArray();
                Columns sightings = new Columns().with("region", seen).with("portal", scans.seenFrom.toArray());
                return new Result(
                        graph,
                        Arrays.stream(seen).distinct().boxed().collect(Collectors.toList()),
                        workspace.put(sightings));
            }
        }
    }

    private final class Scans implements CornerBoard.Sight, PortalFinder {
        final IntList seenRegions = new IntList();
        final IntList seenFrom = new IntList();

        private final CornerBoard board;
        private final Tiling regions;
        private final IntIndex portals = new IntIndex();

        /** For each portal, and one more: where the portals that it reaches start in {@link #reached}. */
        private final IntList firstReached = new IntList();

        private final IntList reached = new IntList();

        /** For each region: the last portal that saw into it. */
        private final int[] seenBy;

        private final int regionBits = layout.indexBits() / 2;
        private final StepLengths lengths = StepLengths.of(layout, profileMap.rules());
        private final Bounds scanned = new Bounds();
        private int portal;

        Scans(CornerBoard board, Tiling regions) {
            this.board = board;
            this.regions = regions;
            seenBy = new int[regions.count()];
            Arrays.fill(seenBy, Cell.NONE);
            firstReached.add(0);
        }

        /** Scans from each portal in a box, unless one goes past the cells that the board is sure of. */
        boolean endWithin(Box sure, Box box) {
            for (int y = box.top(); y < box.bottom(); y++) {
                for (int x = box.left(); x < box.right(); x++) {
                    portal = Cell.at(x, y);
                    if (isPortal(portal)) {
                        portals.add(portal);
                        scanned.include(portal);
                        seenBy[region] = portal;
                        board.scan(portal, board.slants(portal), this);
                        firstReached.add(reached.size());
                        if (!sure.contains(scanned.first()) || !sure.contains(scanned.last())) {
                            return false;
                        }
                    }
                }
            }
            return true;
        }

        @Override
        public void run(int x, int y, int dx, int dy, int length, boolean endsAtPortal) {
            int endX = x + length * dx;
            int endY = y + length * dy;
            if (endsAtPortal) {
                reached.add(Cell.at(endX, endY));
            }
            scanned.include(Cell.at(endX, endY));
            int across = regions.across();
            int last = (endY >> regionBits) * across + (endX >> regionBits);
            int at = (y + dy >> regionBits) * across + (x + dx >> regionBits);
            for (see(at); at != last; see(at)) {
                at += dy * across + dx;
            }
        }

        private void see(int other) {
            if (seenBy[other] != portal) {
                seenBy[other] = portal;
                seenRegions.add(other);
                seenFrom.add(portal);
            }
        }

        @Override
        public boolean isPortal(int cell) {
            return board.slants(cell) != 0;
        }

        @Override
        public void addEdges(int cell, int direction, Edges.Builder out) {
            IntConsumer addLeg = end -> out.add(new int[] {cell, end}, 2, lengths.leg(cell, end));
            int number = portals.find(cell);
            for (int i = firstReached.get(number); i < firstReached.get(number + 1); i++) {
                addLeg.accept(reached.get(i));
            }
            board.oneWaySteps().forEachAt(cell, direction == 1, addLeg);
        }
    }
}
