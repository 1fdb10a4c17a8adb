package dev.waybake.jobs.verify;

import dev.waybake.internal.util.IntList;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.util.Arrays;

/**
 * The parts of a map that no move or link joins, in either direction. They are numbered from 1, the largest first, and
 * finding them takes a bit for each open cell.
 */
public final class Islands {
    private final PlainRules rules;
    private final IntList firstCells = new IntList();
    private final IntList sizes = new IntList();
    private final int[] bySize;

    /**
     * One island.
     *
     * @param x the column of its first cell in reading order, in query coordinates
     * @param y the row of that cell
     */
    public record Island(int number, int cells, int x, int y) {}

    /** Is shown cells, in query coordinates. */
    public interface CellVisitor {
        void visit(int x, int y, int island);
    }

    public Islands(GridMap map, Profile profile) {
        rules = new PlainRules(map, profile, true, profile.denied());
        CellBits seen = new CellBits(map);
        rules.forEachOpenCell(cell -> {
            if (!seen.has(cell % map.width(), cell / map.width())) {
                firstCells.add(cell);
                sizes.add(flood(cell, seen, 0, (x, y, island) -> {}));
            }
        });
        long[] keys = new long[sizes.size()];
        Arrays.setAll(keys, i -> (long) -sizes.get(i) << 32 | i);
        bySize = Arrays.stream(keys).sorted().mapToInt(key -> (int) key).toArray();
    }

    public int count() {
        return bySize.length;
    }

    public Island numbered(int number) {
        int first = firstCells.get(bySize[number - 1]);
        return new Island(number, sizes.get(bySize[number - 1]), rules.queryX(first), rules.queryY(first));
    }

    /** The island of a cell on which the body can stand. The largest, often most of the map, is not searched. */
    public Island at(int x, int y) {
        int[] number = {1};
        forEachCell(2, (cellX, cellY, island) -> number[0] = cellX == x && cellY == y ? island : number[0]);
        return numbered(number[0]);
    }

    /** Shows the visitor the cells of this island and of all smaller ones. */
    public void forEachCell(int firstIsland, CellVisitor visitor) {
        CellBits seen = new CellBits(rules.map());
        for (int number = firstIsland; number <= count(); number++) {
            flood(firstCells.get(bySize[number - 1]), seen, number, visitor);
        }
    }

    /** Goes ring by ring, so that only the frontier is held. */
    private int flood(int start, CellBits seen, int number, CellVisitor visitor) {
        int width = rules.map().width();
        IntList next = new IntList();
        PlainRules.StepVisitor spread = (x, y, cost) -> {
            if (seen.add(x, y)) {
                next.add(y * width + x);
            }
        };
        spread.visit(start % width, start / width, 0);
        int size = 0;
        while (!next.isEmpty()) {
            int[] ring = next.toArray();
            next.clear();
            size += ring.length;
            for (int cell : ring) {
                visitor.visit(rules.queryX(cell), rules.queryY(cell), number);
                rules.forEachStep(cell, spread);
            }
        }
        return size;
    }
}
