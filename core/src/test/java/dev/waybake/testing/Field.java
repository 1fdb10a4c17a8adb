package dev.waybake.testing;

import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Predicate;

/** The distances that one plain Dijkstra found on a {@link Reference}. */
public final class Field {
    private final Reference map;
    private final double[] distances;
    private final PriorityQueue<Entry> queue = new PriorityQueue<>();
    private double stoppedAt = Reference.NONE;

    private record Entry(double distance, int index) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return Double.compare(distance, other.distance);
        }
    }

    Field(Reference map, List<Spot> sources, boolean backward, Predicate<Spot> stop) {
        this.map = map;
        distances = new double[map.info().width() * map.info().height()];
        Arrays.fill(distances, Reference.NONE);
        for (Spot source : sources) {
            if (map.canStand(source.x(), source.y())) {
                offer(source.x(), source.y(), 0);
            }
        }
        while (!queue.isEmpty()) {
            Entry next = queue.remove();
            if (next.distance > distances[next.index]) {
                continue;
            }
            Spot here = new Spot(map.x(next.index), map.y(next.index));
            if (stop.test(here)) {
                stoppedAt = next.distance;
                return;
            }
            map.forEachStep(here.x(), here.y(), backward, (x, y, cost) -> offer(x, y, next.distance + cost));
        }
    }

    /** The distance at a cell; infinite if it was not reached or is off the map. */
    public double at(int x, int y) {
        return map.info().contains(x, y) ? distances[map.index(x, y)] : Reference.NONE;
    }

    public double at(Spot spot) {
        return at(spot.x(), spot.y());
    }

    double stoppedAt() {
        return stoppedAt;
    }

    private void offer(int x, int y, double distance) {
        int index = map.index(x, y);
        if (distance < distances[index]) {
            distances[index] = distance;
            queue.add(new Entry(distance, index));
        }
    }
}
