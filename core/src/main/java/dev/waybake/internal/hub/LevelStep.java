package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Moves;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Reduces the sectors in one box. Once a single sector covers the map, it runs all the levels that are left.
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
        implements Step<LevelStep.Result> {
    private static final int WIDEST_REACH = 512;

    /** The portals that go on to the next level, those that were dropped, and how many levels were run. */
    record Result(Subgraph kept, Subgraph dropped, int levels) implements Serializable {}

    /** The inputs are named by their content, so a change elsewhere on the map leaves the step as it was. */
    @Override
    public Object reuseKey(Workspace workspace) {
        return this;
    }

    @Override
    public Result run(Workspace workspace) {
        List<Graph> graphs = new ArrayList<>();
        for (String input : inputs) {
            graphs.add(new Graph(workspace.get(input), directions));
        }
        Graph.Builder dropped = new Graph.Builder(directions);
        Columns kept = reduce(graphs, level, dropped);
        int levels = 1;
        for (; sectors.count() == 1 && kept.length("cell") > 0; levels++) {
            graphs = List.of(new Graph(kept, directions));
            kept = reduce(graphs, level + levels, dropped);
        }
        return new Result(Subgraph.put(box, kept, workspace), Subgraph.put(box, dropped.build(), workspace), levels);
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
