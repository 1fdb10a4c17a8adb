package dev.waybake.internal.behaviour;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.MinHeap;
import dev.waybake.map.Costs;

/** Finds the cell nearest to another, as the crow flies, on which the body can stand or which it can reach. */
public final class Closest {

    private final Walker walker;
    private final Plane plane;
    private final MinHeap places = new MinHeap();

    private int centre;
    private int ring;

    public Closest(Walker walker) {
        this.walker = walker;
        plane = walker.plane();
    }

    /** The nearest place to stand, the first in reading order among equals; {@link Cell#NONE} if there is none. */
    public int standable(int cell) {
        centre = cell;
        ring = 0;
        places.clear();
        return nextPlace();
    }

    /**
     * The nearest place that can be reached, the cheapest among equals. A flood from the NPC keeps pace with the places
     * that it rules out, and ends first if it is the NPC that is shut in.
     */
    public int reachable(int from, int goal) {
        Router router = walker.search();
        CellSearch flood = router.flood();
        flood.begin(false);
        flood.addSource(from, 0);
        int best = from;
        for (int place = standable(goal); place != Cell.NONE; place = nextPlace()) {
            long farther = plane.apart(place, goal) - plane.apart(best, goal);
            if (farther > 0) {
                break;
            }
            long before = router.work();
            if (router.reaches(from, place)) {
                best = farther < 0 || router.distance(from, place) < router.distance(from, best) ? place : best;
            } else {
                flood.run(2 + router.work() - before);
                if (flood.isDone()) {
                    return closestReached(flood, goal);
                }
            }
        }
        return best;
    }

    /**
     * Among equals in both ways it is the start or else the first in reading order, as when places are tried in turn.
     */
    private int closestReached(CellSearch flood, int goal) {
        int best = 0;
        for (int rank = 1; rank < flood.count(); rank++) {
            long farther = plane.apart(flood.cell(rank), goal) - plane.apart(flood.cell(best), goal);
            long dearer = flood.label(rank) - flood.label(best);
            boolean earlier = best > 0 && flood.cell(rank) < flood.cell(best);
            if (farther < 0 || (farther == 0 && (dearer < 0 || (dearer == 0 && earlier)))) {
                best = rank;
            }
        }
        return flood.cell(best);
    }

    /** Reads square rings round the centre until no unread cell can be nearer than the nearest one read. */
    private int nextPlace() {
        LiveMap map = walker.map();
        int x = Cell.x(centre);
        int y = Cell.y(centre);
        while (ring < Math.max(map.width(), map.height())
                && (places.isEmpty() || plane.reach(places.leastKey() >> 31) >= ring)) {
            for (int row = Math.max(0, y - ring); row <= Math.min(map.height() - 1, y + ring); row++) {
                if (Math.abs(row - y) < ring) {
                    offer(x - ring, row);
                    offer(x + ring, row);
                    continue;
                }
                for (int column = Math.max(0, x - ring); column <= Math.min(map.width() - 1, x + ring); column++) {
                    offer(column, row);
                }
            }
            ring++;
        }
        return places.isEmpty() ? Cell.NONE : places.pop();
    }

    private void offer(int x, int y) {
        if (walker.map().cost(x, y) != Costs.WALL) {
            places.push(plane.apart(Cell.at(x, y), centre) << 31 | Cell.at(x, y), Cell.at(x, y));
        }
    }
}
