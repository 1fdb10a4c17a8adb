package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.EdgeCounts;
import dev.waybake.internal.hub.Hierarchy;
import dev.waybake.internal.hub.Labelling;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.Levels;
import dev.waybake.internal.hub.PortalBlock;
import dev.waybake.internal.hub.SetBuilder;
import dev.waybake.internal.hub.Subgraph;
import dev.waybake.internal.hub.Survey;
import dev.waybake.internal.hub.WrittenTables;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.space.Rules;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Bakes entries and levels over lattice portals, and then as many hub labels as the memory holds. */
record LatticeBuilder(ProfileMap profileMap, Survey survey, Pipeline pipeline) implements SetBuilder {
    /** What entries and edges take on game maps, for each open cell and direction. */
    private static final long USUAL_BYTES = 100;

    /** What finding one region's entries takes while it runs, for each of its open cells. */
    private static final long WORKING_BYTES = 1500;

    @Override
    public long forecast(Layout layout) {
        return profileMap.adjacencyBytes(survey.open()) + USUAL_BYTES * layout.directions() * survey.open();
    }

    @Override
    public Draft draft(Layout layout) {
        long cells = Math.min(survey.open(), (long) layout.region() * layout.region());
        pipeline.requireHeap(WORKING_BYTES * layout.directions() * cells);
        Rules rules = profileMap.rules();
        Lattice lattice = Lattice.of(rules, survey.isOneCost());
        int entryDirections = survey.movesAreTwoWay(rules) ? 1 : 2;
        List<Integer> open = survey.openRegions();
        List<LatticeStep.Result> regions = pipeline.run(
                "portals",
                open.size(),
                i -> new LatticeStep(profileMap, layout, lattice, entryDirections, open.get(i)));
        List<Subgraph> graph = regions.stream().map(LatticeStep.Result::graph).collect(Collectors.toList());
        WrittenTables entries = WrittenTables.total(
                regions.stream().map(LatticeStep.Result::entries).collect(Collectors.toList()),
                profileMap.adjacencyBytes(survey.open()));
        // A way inside a region passes none of its cells twice.
        double longestWalk = (double) cells * layout.toDistance(rules.dearestMove(survey.dearest()));
        return new Unlabelled(
                layout,
                open,
                entries,
                new Levels(profileMap, layout, graph, Levels.REACH, pipeline),
                longestWalk,
                pipeline);
    }

    private record Unlabelled(
            Layout layout,
            List<Integer> regions,
            WrittenTables entries,
            Levels levels,
            double longestWalk,
            Pipeline pipeline)
            implements Draft {
        @Override
        public long leastBytes() {
            return mostBytes(0, 0);
        }

        @Override
        public Built finish(long memory) {
            Hierarchy hierarchy = Labelling.of(levels, (more, longest) -> mostBytes(more, longest) <= memory);
            List<RowsStep.Result> results =
                    pipeline.run("tables", regions.size(), i -> new RowsStep(hierarchy, regions.get(i)));
            WrittenTables packed = WrittenTables.total(
                    Stream.concat(results.stream().map(RowsStep.Result::packed), Stream.of(entries))
                            .collect(Collectors.toList()),
                    0);
            long morePlain =
                    results.stream().mapToLong(RowsStep.Result::morePlain).sum();
            boolean plain = morePlain != 0 && packed.bytes() + morePlain <= memory;
            double longest = longestWalk + levels.longestClimb(hierarchy.leastTier()) + packed.longest();
            return new Built(
                    hierarchy, WrittenTables.total(List.of(packed), plain ? morePlain : 0), longest, 0, 0, plain);
        }

        /** At least the heap that the set takes, with labels that have so many entries more than edges. */
        private long mostBytes(long more, long longest) {
            EdgeCounts upward = levels.upward();
            int hubBits = Layout.hubBits(levels.portals());
            int width = (more + longest == 0 ? 0 : hubBits) + Bits.widthOf(Math.max(upward.longest(), longest));
            long blocks = (long) regions.size() * layout.directions();
            long portals = (long) levels.portals() * layout.directions();
            return entries.bytes()
                    + regions.size() * PortalBlock.bytes(0)
                    + PortalBlock.bytes(levels.portals())
                    + RowBlock.mostBytes(layout, blocks, portals, upward, upward.edges() + more, width);
        }
    }
}
