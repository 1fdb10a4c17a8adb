package dev.waybake.internal.hub;

import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import dev.waybake.map.Moves;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * The sectors of one level that lie in one box.
 *
 * @param climbs see {@link PortalKind#climbs}
 * @param firstReach the portals in each of the ranking's trees at level 0; higher levels have fewer, larger trees
 * @param inputs the graphs of the level below that overlap the box. They are named by their content, so a change
 *     elsewhere on the map leaves this value as it was.
 * @param bytes about how much of those graphs lies in the box
 */
record Level(
        Moves moves,
        boolean climbs,
        int directions,
        int firstReach,
        int number,
        Tiling sectors,
        Box box,
        List<String> inputs,
        long bytes)
        implements Serializable {
    private static final int WIDEST_REACH = 512;

    /** The portals in each tree of the ranking at a level. */
    int reach(int level) {
        return Math.min(WIDEST_REACH, firstReach << Math.min(level, Byte.SIZE));
    }

    List<Graph> graphs(Workspace workspace) {
        return inputs.stream()
                .map(input -> new Graph(workspace.get(input), directions))
                .collect(Collectors.toList());
    }

    /** Shows each sector that has portals, with its index. */
    void forEachSector(List<Graph> graphs, BiConsumer<Integer, Sector> visitor) {
        Map<Integer, List<Sector.Member>> members = new TreeMap<>();
        for (Graph graph : graphs) {
            for (int portal = 0; portal < graph.cells.length; portal++) {
                if (box.contains(graph.cells[portal])) {
                    members.computeIfAbsent(sectors.indexOf(graph.cells[portal]), key -> new ArrayList<>())
                            .add(new Sector.Member(graph, portal));
                }
            }
        }
        members.forEach((index, portals) -> {
            portals.sort(Comparator.comparingInt(Sector.Member::cell));
            visitor.accept(index, new Sector(portals, sectors.box(index), climbs));
        });
    }
}
