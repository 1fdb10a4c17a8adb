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
    private static final int GROWTH = 3;

    /**
     * What it found.
     *
     * @param seen the other regions in which some cell reaches one of its portals directly
     * @param sightings a blob with each such pair, as a {@code region} and a {@code portal}'s cell
     */
    record Result(Subgraph graph, List<Integer> seen, String sightings) implements Serializable {}

    /** A scan goes as far as the ground is open, so the step reads farther on each side until all its scans end. */
    @Override
    public Result run(Workspace workspace) {
        Tiling regions = layout.regions(profileMap.map());
        Box box = regions.box(region);
        Box window = box.grown(FIRST_MARGIN);
        while (true) {
            Box onMap = window.within(profileMap.pieces().box());
            Scans scans = new Scans(new CornerBoard(profileMap, onMap, workspace), regions, box);
            Box wider = widened(window, box, scans.scanned);
            if (wider.equals(window)) {
                return scans.result(box, workspace);
            }
            window = wider;
        }
    }

    /** Pushes out each side at whose outermost cells a scan arrived, as a board is not sure of those. */
    private static Box widened(Box window, Box box, Bounds scanned) {
        return new Box(
                side(box.left(), window.left(), Cell.x(scanned.first()) <= window.left()),
                side(box.top(), window.top(), Cell.y(scanned.first()) <= window.top()),
                side(box.right(), window.right(), Cell.x(scanned.last()) >= window.right() - 1),
                side(box.bottom(), window.bottom(), Cell.y(scanned.last()) >= window.bottom() - 1));
    }

    private static int side(int ofBox, int ofWindow, boolean reached) {
        return reached ? ofBox + GROWTH * (ofWindow - ofBox) : ofWindow;
    }

    private final class Scans implements CornerBoard.Sight, PortalFinder {
        private final IntList seenRegions = new IntList();
        private final IntList seenFrom = new IntList();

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

        /** Scans from each portal in a box. */
        Scans(CornerBoard board, Tiling regions, Box box) {
            this.board = board;
            this.regions = regions;
            seenBy = new int[regions.count()];
            Arrays.fill(seenBy, Cell.NONE);
            firstReached.add(0);
            scanned.include(Cell.at(box.left(), box.top()));
            box.forEachCell((x, y) -> {
                portal = Cell.at(x, y);
                if (isPortal(portal)) {
                    portals.add(portal);
                    seenBy[region] = portal;
                    board.scan(portal, board.slants(portal), this);
                    firstReached.add(reached.size());
                }
            });
        }

        Result result(Box box, Workspace workspace) {
            Subgraph graph = putGraph(layout, region, box, profileMap.rules(), profileMap.linksIn(box), workspace);
            int[] seen = seenRegions.toArray();
            Columns sightings = new Columns().with("region", seen).with("portal", seenFrom.toArray());
            return new Result(
                    graph,
                    Arrays.stream(seen).distinct().boxed().collect(Collectors.toList()),
                    workspace.put(sightings));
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
