package dev.waybake.internal.index.border;

import dev.waybake.internal.hub.Hierarchy;
import dev.waybake.internal.hub.HubBuild;
import dev.waybake.internal.hub.LabelBlock;
import dev.waybake.internal.hub.LabelTables;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.SetBuilder;
import dev.waybake.internal.hub.Survey;
import dev.waybake.internal.hub.WrittenTables;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Rules;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Moves;
import java.util.ArrayList;
import java.util.List;

/** Bakes hub labels over border portals, which need no other table. */
record BorderBuilder(ProfileMap profileMap, Survey survey, Rules rules, Pipeline pipeline) implements SetBuilder {
    private static final int[] SECTORS = {8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 64, 96, 128, 192, 256, 512};

    private record TablesStep(Hierarchy hierarchy, int region) implements Step<WrittenTables> {
        @Override
        public WrittenTables run(Workspace workspace) {
            return new LabelTables(hierarchy, region, workspace).write();
        }
    }

    @Override
    public List<Integer> sectors() {
        List<Integer> sides = new ArrayList<>();
        for (int side : SECTORS) {
            if (side >= 3 * rules.reach()) {
                sides.add(side);
                if (side >= Math.max(profileMap.map().width(), profileMap.map().height())) {
                    break;
                }
            }
        }
        return sides;
    }

    @Override
    public long forecast(Layout layout) {
        MapInfo map = profileMap.map();
        int side = layout.sector();
        double portalShare = 1 - (1 - stripShare(map.width(), side)) * (1 - stripShare(map.height(), side));
        long portals = (long) (survey.open() * portalShare);
        // Few hubs serve even ground, on which many routes tie. On rough ground, edges also turn all the way.
        double roughness = Math.min(0.6, survey.changes() / (survey.open() + 1.0));
        double moves = rules.moves() == Moves.FOUR ? 0.6 : rules.reach() > 1 ? 2.2 : 1;
        double millions = survey.open() / 1e6;
        double labelLength = (105 + 590 * roughness) * moves * StrictMath.pow(millions, millions < 1 ? 0.38 : 0.28);
        double waypointBytes = side * (10 + 24 * roughness * roughness * StrictMath.sqrt(side));
        long entries = (long) (portals * labelLength);
        long labels = LabelBlock.bytes(layout, portals, entries, entries / 5, (long) (portals * waypointBytes));
        return profileMap.adjacencyBytes() + layout.directions() * labels;
    }

    private double stripShare(int extent, int side) {
        int strips = (extent - 1) / side;
        return Math.min(1, strips * rules.reach() / (double) extent);
    }

    @Override
    public Built build(Layout layout, long memory) {
        Hierarchy hierarchy = new HubBuild(profileMap, layout, pipeline)
                .run(Math.max(layout.region(), 4 * layout.sector()), portals -> HubBuild.REACH);
        List<WrittenTables> regions =
                pipeline.run("tables", hierarchy.regions().count(), region -> new TablesStep(hierarchy, region));
        double window = layout.sector() + rules.reach();
        double mostSteps = Math.min((double) survey.open(), window * window);
        return new Built(hierarchy, WrittenTables.total(regions, profileMap.adjacencyBytes()), mostSteps, 0, 0);
    }
}
