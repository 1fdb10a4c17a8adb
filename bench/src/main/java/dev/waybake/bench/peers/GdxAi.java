package dev.waybake.bench.peers;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.waybake.bench.measure.Trips;
import dev.waybake.bench.plain.PlainGrid;
import java.util.function.IntToDoubleFunction;

/** The indexed A* of gdx-ai, with every connection made beforehand and one path reused. */
public final class GdxAi {
    /**
     * Without diagonals, two costs differ by at least a half; this breaks ties toward the goal and stays below that.
     */
    private static final float TIE_BREAK = 1.00005f;

    private record Node(int index, Array<Connection<Node>> edges) {}

    private record Edge(Node getFromNode, Node getToNode, float getCost) implements Connection<Node> {}

    private record Nodes(int getNodeCount) implements IndexedGraph<Node> {
        @Override
        public int getIndex(Node node) {
            return node.index();
        }

        @Override
        public Array<Connection<Node>> getConnections(Node node) {
            return node.edges();
        }
    }

    private GdxAi() {}

    /** The query that finds every cell of a trip's route and answers with its cost. */
    public static IntToDoubleFunction routes(GridGraph graph, Trips trips) {
        Node[] nodes = nodesOf(graph);
        IndexedAStarPathFinder<Node> finder = new IndexedAStarPathFinder<>(new Nodes(nodes.length));
        float weight = graph.hasDiagonals() ? 1 : TIE_BREAK;
        Heuristic<Node> estimate = (node, goal) -> weight * graph.estimate(node.index(), goal.index());
        DefaultGraphPath<Connection<Node>> path = new DefaultGraphPath<>();
        // The finder makes each node's record on its first visit; a goal that is not in the graph has it visit all.
        Node first = nodes[graph.node(trips.x(0), trips.y(0))];
        finder.searchConnectionPath(first, new Node(first.index(), new Array<>()), estimate, path);
        return trip -> {
            path.clear();
            Node start = nodes[graph.node(trips.x(trip), trips.y(trip))];
            Node goal = nodes[graph.node(trips.goalX(trip), trips.goalY(trip))];
            double cost = finder.searchConnectionPath(start, goal, estimate, path) ? 0 : Double.POSITIVE_INFINITY;
            for (int i = 0; i < path.getCount(); i++) {
                cost += path.get(i).getCost();
            }
            return cost / PlainGrid.STRAIGHT;
        };
    }

    private static Node[] nodesOf(GridGraph graph) {
        Node[] nodes = new Node[graph.nodeCount()];
        for (int node = 0; node < nodes.length; node++) {
            nodes[node] = new Node(node, new Array<>(graph.firstEdge(node + 1) - graph.firstEdge(node)));
        }
        for (int node = 0; node < nodes.length; node++) {
            for (int edge = graph.firstEdge(node); edge < graph.firstEdge(node + 1); edge++) {
                nodes[node].edges().add(new Edge(nodes[node], nodes[graph.target(edge)], (float) graph.cost(edge)));
            }
        }
        return nodes;
    }
}
