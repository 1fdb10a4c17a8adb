package dev.waybake.bench.peers;

import dev.waybake.bench.measure.Trips;
import dev.waybake.bench.plain.PlainGrid;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.GraphPath;
import org.jgrapht.alg.shortestpath.AStarShortestPath;
import org.jgrapht.alg.util.Triple;
import org.jgrapht.opt.graph.sparse.IncomingEdgesSupport;
import org.jgrapht.opt.graph.sparse.SparseIntDirectedWeightedGraph;

/** The A* of JGraphT, on the compact graph that it offers for speed. */
public final class Jgrapht {
    private Jgrapht() {}

    /** The query that finds every cell of a trip's route and answers with its cost. */
    public static IntToDoubleFunction routes(GridGraph graph, Trips trips) {
        SparseIntDirectedWeightedGraph sparse = new SparseIntDirectedWeightedGraph(
                graph.nodeCount(),
                graph.firstEdge(graph.nodeCount()),
                () -> IntStream.range(0, graph.nodeCount()).boxed().flatMap(node -> edges(graph, node)),
                IncomingEdgesSupport.NO_INCOMING_EDGES);
        AStarShortestPath<Integer, Integer> search = new AStarShortestPath<>(sparse, graph::estimate);
        return trip -> {
            GraphPath<Integer, Integer> path = search.getPath(
                    graph.node(trips.x(trip), trips.y(trip)), graph.node(trips.goalX(trip), trips.goalY(trip)));
            return path == null ? Double.POSITIVE_INFINITY : path.getWeight() / PlainGrid.STRAIGHT;
        };
    }

    private static Stream<Triple<Integer, Integer, Double>> edges(GridGraph graph, Integer node) {
        return IntStream.range(graph.firstEdge(node), graph.firstEdge(node + 1))
                .mapToObj(edge -> Triple.of(node, graph.target(edge), (double) graph.cost(edge)));
    }
}
