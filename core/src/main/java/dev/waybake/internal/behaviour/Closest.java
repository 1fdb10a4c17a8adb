package dev.waybake.internal.behaviour;

import dev.waybake.internal.live.Openings;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.search.CellSearch;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.MinHeap;
import dev.waybake.map.Area;
import dev.waybake.map.Costs;
import org.jspecify.annotations.Nullable;

/** Finds the cell nearest to another, as the crow flies, on which the body can stand or which it can reach. */
public final class Closest {

    private static final long EVERY_OTHER = 0x5555555555555555L;
    private static final int WORDS_AT_A_TIME = 3;

    private final Walker walker;
    private final Plane plane;
    private final Bounds area = new Bounds();

    /** Places by distance. Each row has <em>runs</em> outward from the centre's column, with the next cell of each here. */
    private final MinHeap places = new MinHeap();

    /** A run takes every other cell where columns of hexagons would else make it zigzag nearer and farther. */
    private final int stride;

    private int centre;
    /** Whether no place after the first will be wanted, and then the key of the nearest that has been seen. */
    private boolean onlyOne;

    private long farthest;

    /** How many rows on each side of the centre have been started. */
    private int ring;

    public Closest(Walker walker) {
        this.walker = walker;
        plane = walker.plane();
        stride = plane.isHexagonal() && !walker.rules().grid().shiftsRows() ? 2 : 1;
        keepTo(null);
    }

    /** Looks only in one area or, for null, in the whole map. It must hold the cells that it is then asked about. */
    public void keepTo(@Nullable Area only) {
        area.setTo(walker.map().info(), only);
    }

    /** The nearest place to stand, the first in reading order among equals; {@link Cell#NONE} if there is none. */
    public int standable(int cell) {
        return firstPlace(cell, true);
    }

    private int firstPlace(int cell, boolean only) {
        centre = cell;
        onlyOne = only;
        farthest = Long.MAX_VALUE;
        ring = 0;
        places.clear();
        return nextPlace();
    }

    /** Goes on with the run of a place, past those that can step to it if it is out of reach, as they then are too. */
    private int placeAfter(int place, boolean reached) {
        int step = Cell.x(place) < Cell.x(centre) ? -stride : stride;
        int last = place;
        while (!reached
                && isInArea(Cell.x(last) + step)
                && walker.ground(last + step) != Costs.WALL
                && walker.moveCost(last + step, last) < Rules.NEVER) {
            last += step;
        }
        runOn(walker.search().openings(), Cell.x(last) + step, Cell.y(place));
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
        boolean reached;
        for (int place = firstPlace(goal, false); place != Cell.NONE; place = placeAfter(place, reached)) {
            long farther = remoteness(place, goal) - remoteness(best, goal);
            if (farther > 0) {
                break;
            }
            long before = router.work();
            reached = router.reaches(from, place);
            if (reached) {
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
            long farther = remoteness(flood.cell(rank), goal) - remoteness(flood.cell(best), goal);
            long dearer = flood.label(rank) - flood.label(best);
            boolean earlier = best > 0 && flood.cell(rank) < flood.cell(best);
            if (farther < 0 || (farther == 0 && (dearer < 0 || (dearer == 0 && earlier)))) {
                best = rank;
            }
        }
        return flood.cell(best);
    }

    /** Cells outside the area are all equally far, and farther than any in it. */
    private long remoteness(int cell, int goal) {
        return area.nearest(cell) == cell ? plane.apart(cell, goal) : Long.MAX_VALUE;
    }

    /** Starts the runs of rows until no other row can have a nearer cell, and takes the nearest. */
    private int nextPlace() {
        Openings open = walker.search().openings();
        int rows = Math.max(Cell.y(centre) - Cell.y(area.first()), Cell.y(area.last()) - Cell.y(centre));
        while (true) {
            for (; ring <= rows && (places.isEmpty() || plane.reach(places.leastKey() >> 31) >= ring); ring++) {
                startRuns(open, Cell.y(centre) - ring);
                if (ring > 0) {
                    startRuns(open, Cell.y(centre) + ring);
                }
            }
            if (places.isEmpty()) {
                return Cell.NONE;
            }
            int cell = places.pop();
            int x = Cell.x(cell);
            if ((open.word(x, Cell.y(cell)) >>> x & 1) != 0) {
                return cell;
            }
            runOn(open, x, Cell.y(cell));
        }
    }

    private void startRuns(Openings open, int y) {
        for (int dx = -stride; dx < stride && y >= Cell.y(area.first()) && y <= Cell.y(area.last()); dx++) {
            runOn(open, Cell.x(centre) + dx, y);
        }
    }

    /** Offers a run's first place from here on in a few words, or else its first cell in the next word. */
    private void runOn(Openings open, int from, int y) {
        int way = from < Cell.x(centre) ? -1 : 1;
        int x = from;
        boolean isPlace = false;
        for (int words = 0; words < WORDS_AT_A_TIME && !isPlace && isInArea(x); words++) {
            long word = open.word(x, y) & (stride == 1 ? -1 : EVERY_OTHER << (x & 1));
            long ahead = way < 0 ? word << ~x : word >>> x;
            isPlace = ahead != 0;
            int skipped = way < 0
                    ? Math.min(Long.numberOfLeadingZeros(ahead), x % Openings.SIDE + 1)
                    : Math.min(Long.numberOfTrailingZeros(ahead), Openings.SIDE - x % Openings.SIDE);
            x += way * (skipped + (skipped & stride - 1));
        }
        long key = isInArea(x) ? plane.apart(Cell.at(x, y), centre) << 31 | Cell.at(x, y) : Long.MAX_VALUE;
        if (key < farthest) {
            places.push(key, Cell.at(x, y));
            farthest = onlyOne && isPlace ? key : farthest;
        }
    }

    private boolean isInArea(int x) {
        return x >= Cell.x(area.first()) && x <= Cell.x(area.last());
    }
}
