package dev.waybake.bench.peers;

import dev.waybake.bench.measure.Trips;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.MinHeap;
import java.util.function.IntToDoubleFunction;

/** A* and Dijkstra as a careful game would write them: flat arrays, a binary heap, nothing cleared or allocated. */
public final class PlainSearch {
    private static final int NONE = -1;

    private final GridGraph graph;
    private final int[] costs;
    private final int[] parents;
    /** The search's number for a node that it has seen, and one more once the node is settled. */
    private final int[] marks;

    private final MinHeap queue = new MinHeap();
    private int seen;
    private int goal;

    public PlainSearch(GridGraph graph) {
        this.graph = graph;
        costs = new int[graph.nodeCount()];
        parents = new int[graph.nodeCount()];
        marks = new int[graph.nodeCount()];
    }

    /** The query that runs A* for a trip and answers with its cost. */
    public IntToDoubleFunction routes(Trips trips) {
        return trip -> {
            begin(trips.x(trip), trips.y(trip), graph.node(trips.goalX(trip), trips.goalY(trip)));
            int node;
            do {
                node = settleNext();
            } while (node != goal && node != NONE);
            return node == NONE ? Double.POSITIVE_INFINITY : (double) costs[goal] / GridGraph.STRAIGHT;
        };
    }

    /** Gives every cell its next step toward this one. */
    public void flowField(int x, int y) {
        begin(x, y, NONE);
        int node;
        do {
            node = settleNext();
        } while (node != NONE);
    }

    /** The cost from a cell that the last flow field reached. */
    public double costFrom(int x, int y) {
        return (double) costs[graph.node(x, y)] / GridGraph.STRAIGHT;
    }

    /**
     * The query that flees from a threat at each trip's goal, and answers with the cost, or infinity if cornered. The
     * first Dijkstra stops at the budget, and the threat's when it has settled all that the first did.
     */
    public IntToDoubleFunction flights(Trips trips, int budget) {
        PlainSearch threat = new PlainSearch(graph);
        IntList reach = new IntList();
        return trip -> {
            begin(trips.x(trip), trips.y(trip), NONE);
            threat.begin(trips.goalX(trip), trips.goalY(trip), NONE);
            reach.clear();
            for (int node = settleNext();
                    node != NONE && costs[node] <= budget * GridGraph.STRAIGHT;
                    node = settleNext()) {
                reach.add(node);
            }
            int best = reach.get(0);
            for (int i = 0; i < reach.size(); i++) {
                int node = reach.get(i);
                int danger = threat.settle(node);
                if (costs[node] < danger && danger > threat.costs[best]) {
                    best = node;
                }
            }
            return best == reach.get(0) ? Double.POSITIVE_INFINITY : (double) costs[best] / GridGraph.STRAIGHT;
        };
    }

    private void begin(int x, int y, int goalNode) {
        seen += 2;
        goal = goalNode;
        queue.clear();
        reach(graph.node(x, y), 0, NONE);
    }

    /** Searches on until the cost of this node is known. */
    private int settle(int node) {
        while (marks[node] != seen + 1) {
            if (settleNext() == NONE) {
                return Integer.MAX_VALUE;
            }
        }
        return costs[node];
    }

    private int settleNext() {
        while (!queue.isEmpty()) {
            int node = queue.pop();
            if (marks[node] == seen) {
                marks[node]++;
                for (int edge = graph.firstEdge(node); edge < graph.firstEdge(node + 1); edge++) {
                    reach(graph.target(edge), costs[node] + graph.cost(edge), node);
                }
                return node;
            }
        }
        return NONE;
    }

    private void reach(int node, int cost, int parent) {
        if (marks[node] < seen || cost < costs[node]) {
            marks[node] = seen;
            costs[node] = cost;
            parents[node] = parent;
            long rest = goal == NONE ? 0 : graph.estimate(node, goal);
            queue.push((cost + rest) << 32 | rest, node);
        }
    }
}
