package dev.waybake.internal.hub;

import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A value for each of some of a tiling's squares, by their indexes. */
record Patchwork<T>(Tiling squares, NavigableMap<Integer, T> bySquare) {
    static <T> Patchwork<T> of(Tiling squares, List<Integer> indexes, List<T> values) {
        NavigableMap<Integer, T> bySquare = new TreeMap<>();
        for (int i = 0; i < indexes.size(); i++) {
            bySquare.put(indexes.get(i), values.get(i));
        }
        return new Patchwork<>(squares, bySquare);
    }

    Collection<T> values() {
        return bySquare.values();
    }

    /** The values of the squares that overlap a box. */
    List<T> in(Box box) {
        return squares.overlapping(box).stream()
                .filter(bySquare::containsKey)
                .map(bySquare::get)
                .collect(Collectors.toList());
    }

    /** The squares of another tiling that overlap one with a value, in order. */
    List<Integer> overlapping(Tiling other) {
        return bySquare.keySet().stream()
                .flatMap(square -> other.overlapping(squares.box(square)).stream())
                .distinct()
                .sorted()
                .collect(Collectors.toList());
    }

    /** Those graphs of its values that have portals. */
    Patchwork<Subgraph> graphs(Function<T, Subgraph> graphOf) {
        NavigableMap<Integer, Subgraph> graphs = new TreeMap<>();
        bySquare.forEach((square, value) -> graphs.put(square, graphOf.apply(value)));
        graphs.values().removeIf(graph -> graph.portals() == 0);
        return new Patchwork<>(squares, graphs);
    }

    /** Its values by the larger squares that hold them. */
    List<List<T>> groupedBy(Tiling larger) {
        return overlapping(larger).stream()
                .map(square -> in(larger.box(square)))
                .collect(Collectors.toList());
    }
}
