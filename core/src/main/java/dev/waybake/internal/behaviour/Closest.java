package dev.waybake.internal.behaviour;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.MinHeap;
import dev.waybake.map.Costs;
import dev.waybake.map.MapInfo;

/** Finds the cell nearest to another, as the crow flies, on which the body can stand or which it can reach. */
public final class Closest {
    /** How many cells the floods spread beyond the distance looked at. */
    private static final int MARGIN = 8;

    private final Walker walker;
    private final MinHeap places = new MinHeap();
    private final Flood reachable;
    private final Flood sealed;
    private int centre;
    private int ring;

    public Closest(Walker walker) {
        this.walker = walker;
        reachable = new Flood(walker, false);
        sealed = new Flood(walker, true);
    }

    /** The nearest place to stand, the first in reading order among equals; {@link Cell#NONE} if there is none. */
    public int standable(int cell) {
        centre = cell;
        ring = 0;
        places.clear();
        return nextPlace();
    }

    /**
     * The nearest place that can be reached, the cheapest among equals. Each place that cannot rules out all that lead
     * to it; and if it is the NPC that is shut in, a flood from it ends first.
     */
    public int reachable(int from, int goal) {
        reachable.begin(from);
        boolean anySealed = false;
        int best = from;
        long least = 0;
        for (int place = standable(goal); place != Cell.NONE; place = nextPlace()) {
            long apart = Geometry.apart(place, goal);
            if (apart > Geometry.apart(best, goal)) {
                break;
            }
            if (anySealed && sealed.distanceAt(place) < Rules.NEVER) {
                continue;
            }
            long distance = walker.search().distance(from, place);
            if (distance >= Rules.NEVER) {
                double cells = Math.sqrt((double) apart) + MARGIN;
                reachable.growTo(walker.span(cells, walker.ground(from)));
                if (reachable.frontier() >= Rules.NEVER) {
                    return closestReached(goal);
                }
                if (anySealed) {
                    sealed.addSource(place);
                } else {
                    sealed.begin(place);
                }
                anySealed = true;
                sealed.growTo(walker.span(cells, walker.ground(place)));
            } else if (apart < Geometry.apart(best, goal) || distance < least) {
                best = place;
                least = distance;
            }
        }
        return best;
    }

    private int closestReached(int goal) {
        int best = 0;
        for (int rank = 1; rank < reachable.count(); rank++) {
            long farther = Geometry.apart(reachable.cell(rank), goal) - Geometry.apart(reachable.cell(best), goal);
            if (farther < 0 || (farther == 0 && reachable.distance(rank) < reachable.distance(best))) {
                best = rank;
            }
        }
        return reachable.cell(best);
    }

    /** Reads square rings round the centre until no unread cell can be nearer than the nearest one read. */
    private int nextPlace() {
        MapInfo map = walker.map().tables().map().info();
        int x = Cell.x(centre);
        int y = Cell.y(centre);
        while (ring < Math.max(map.width(), map.height())
                && (places.isEmpty() || places.leastKey() >> 31 >= (long) ring * ring)) {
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
            places.push(Geometry.apart(Cell.at(x, y), centre) << 31 | Cell.at(x, y), Cell.at(x, y));
        }
    }
}
