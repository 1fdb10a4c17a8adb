package dev.waybake.internal.index.lattice;

import dev.waybake.internal.hub.EdgeCounts;
import dev.waybake.internal.hub.Hierarchy;
import dev.waybake.internal.hub.LabelTables;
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
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Bakes entries and levels over lattice portals, and then as many hub labels as the memory holds. */
record LatticeBuilder(ProfileMap profileMap, Survey survey, Pipeline pipeline) implements SetBuilder {
    /** What entries and edges take on game maps, for each open cell and direction. */
    private static final long USUAL_BYTES = 150;

    /** What finding one region's entries takes while it runs, for each of its open cells. */
    private static final long WORKING_BYTES = 1500;

    private record TablesStep(Hierarchy hierarchy, int region) implements Step<WrittenTables> {
        @Override
        public WrittenTables run(Workspace workspace) {
            LabelTables tables = new LabelTables(hierarchy, region, workspace);
            return tables.written(direction -> new RowBlock(hierarchy.hubBits(), tables.portals(), direction).bytes());
        }
    }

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
        List<LatticeStep.Result> regions = pipeline.run(
                "portals",
                layout.regions(profileMap.map()).count(),
                region -> new LatticeStep(profileMap, layout, lattice, region));
        List<Subgraph> graph = regions.stream().map(LatticeStep.Result::graph).collect(Collectors.toList());
        WrittenTables entries = WrittenTables.total(
                regions.stream().map(LatticeStep.Result::entries).collect(Collectors.toList()),
                profileMap.adjacencyBytes(survey.open()));
        // A way inside a region passes none of its cells twice.
        double longestWalk = (double) cells * layout.toDistance(rules.dearestMove(survey.dearest()));
        return new Unlabelled(
                layout,
                regions.size(),
                entries,
                new Levels(profileMap, layout, graph, Levels.REACH, pipeline),
                longestWalk,
                pipeline);
    }

    private record Unlabelled(
            Layout layout, int regions, WrittenTables entries, Levels levels, double longestWalk, Pipeline pipeline)
            implements Draft {
        @Override
        public long leastBytes() {
            return mostBytes(0, 0);
        }

        @Override
        public Built finish(long memory) {
            Hierarchy hierarchy = Labelling.of(levels, (more, longest) -> mostBytes(more, longest) <= memory);
            List<WrittenTables> written =
                    new ArrayList<>(pipeline.run("tables", regions, region -> new TablesStep(hierarchy, region)));
            double longest = longestWalk
                    + levels.longestClimb(hierarchy.leastTier())
                    + WrittenTables.total(written, 0).longest();
            written.add(entries);
            return new Built(hierarchy, WrittenTables.total(written, 0), longest, 0, 0);
        }

        /** At least the heap that the set takes, with labels that have so many entries more than edges. */
        private long mostBytes(long more, long longest) {
            EdgeCounts upward = levels.upward();
            int hubBits = Layout.hubBits(levels.portals());
            int width =
                    Math.max(Bits.widthOf(upward.longest()), more + longest == 0 ? 0 : hubBits + Bits.widthOf(longest));
            long blocks = (long) regions * layout.directions();
            long portals = (long) levels.portals() * layout.directions();
            return entries.bytes()
                    + regions * PortalBlock.bytes(0)
                    + PortalBlock.bytes(levels.portals())
                    + RowBlock.mostBytes(blocks, portals, upward, upward.edges() + more, width);
        }
    }
}
