package dev.waybake.internal.index.lattice;

import dev.waybake.internal.format.Part;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.Subgraph;
import dev.waybake.internal.hub.WrittenTables;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.UsableLinks;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Finds one region's portals and their edges, and writes its cells' entries. It reads little more than the region.
 *
 * @param entryDirections 1 if every move costs what the way back does, whatever the links do; else 2
 */
record LatticeStep(ProfileMap profileMap, Layout layout, Lattice lattice, int entryDirections, int region)
        implements Step<LatticeStep.Result> {
    /** The portals, and the tables of entries. */
    record Result(Subgraph graph, WrittenTables entries) implements Serializable {}

    @Override
    public Object reuseKey(Workspace workspace) {
        Box box = box();
        UsableLinks links = profileMap.linksIn(box);
        return List.of(
                RegionGraph.hashAround(profileMap, box, workspace),
                profileMap.moveKey(),
                links.all().stream()
                        .map(link -> List.of(links.from(link), links.to(link), link.hundredths()))
                        .collect(Collectors.toList()),
                layout,
                lattice,
                entryDirections,
                region,
                box);
    }

    @Override
    public Result run(Workspace workspace) {
        UsableLinks links = profileMap.linksIn(box());
        RegionGraph cells = new RegionGraph(profileMap, layout, lattice, box(), links, workspace);
        LatticeFinder finder =
                new LatticeFinder(cells, entryDirections, profileMap.profile().moves(), links);
        Subgraph graph = finder.putGraph(layout, region, box(), profileMap.rules(), links, workspace);
        int[][] reach = LocalReach.of(cells, entryDirections);
        List<Part> parts = new ArrayList<>();
        long bytes = 0;
        for (int direction = 0; direction < entryDirections; direction++) {
            EntryBlock.Tables tables = finder.entries(direction).toTables(reach[direction]);
            parts.add(workspace.write(layout.part("cells", direction, region), tables.cells()));
            parts.add(workspace.write(layout.part("entries", direction, region), tables.entries()));
            bytes += new EntryPacker(tables).bytes(layout);
        }
        return new Result(graph, new WrittenTables(parts, bytes, 0));
    }

    private Box box() {
        return layout.regions(profileMap.map()).box(region);
    }
}
