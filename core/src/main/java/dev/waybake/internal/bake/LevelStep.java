package dev.waybake.internal.bake;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Reduces the sectors in one box. Once a single sector covers the map, it runs all the levels that are left.
 *
 * <p>Its receipt holds the graphs of the kept and of the dropped portals, and counts: the portals and bytes kept, the
 * portals dropped, and the levels run.
 *
 * @param firstReach the portals in each of the ranking's trees at level 0; higher levels have fewer, larger trees
 * @param inputs the graphs of the level below that overlap the box
 */
record LevelStep(
        Moves moves,
        int directions,
        int firstReach,
        int level,
        Tiling sectors,
        Box box,
        List<String> inputs,
        long weight)
        implements Step {
    private static final int WIDEST_REACH = 512;

    @Override
    public Receipt run(Workspace workspace) {
        String key = "keep/level " + moves + directions + " " + firstReach + " " + level + sectors + box + inputs;
        return workspace.remember(key, () -> reduce(workspace));
    }

    private Receipt reduce(Workspace workspace) {
        List<Graph> graphs = new ArrayList<>();
        for (String input : inputs) {
            graphs.add(new Graph(workspace.get(input), directions));
        }
        Graph.Builder dropped = new Graph.Builder(directions);
        Columns kept = reduce(graphs, level, dropped);
        long levels = 1;
        for (; sectors.count() == 1 && kept.length("cell") > 0; levels++) {
            graphs = List.of(new Graph(kept, directions));
            kept = reduce(graphs, level + (int) levels, dropped);
        }
        return new Receipt(
                List.of(workspace.put(kept), workspace.put(dropped.build())),
                List.of(),
                List.of((long) kept.length("cell"), kept.bytes(), (long) dropped.size(), levels));
    }

    private Columns reduce(List<Graph> graphs, int number, Graph.Builder dropped) {
        Map<Integer, IntList> members = new TreeMap<>();
        for (int graph = 0; graph < graphs.size(); graph++) {
            int[] cells = graphs.get(graph).cells;
            for (int portal = 0; portal < cells.length; portal++) {
                if (box.contains(cells[portal])) {
                    IntList sector = members.computeIfAbsent(sectors.indexOf(cells[portal]), key -> new IntList());
                    sector.add(graph);
                    sector.add(portal);
                }
            }
        }
        Graph.Builder kept = new Graph.Builder(directions);
        int reach = Math.min(WIDEST_REACH, firstReach << Math.min(number, Byte.SIZE));
        members.forEach((sector, portals) ->
                new Sector(graphs, portals, sectors.box(sector), moves).reduce(number, reach, kept, dropped));
        return kept.build();
    }
}
