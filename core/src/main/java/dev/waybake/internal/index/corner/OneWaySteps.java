package dev.waybake.internal.index.corner;

import dev.waybake.internal.space.Bitboard;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Ground;
import dev.waybake.internal.space.Passages;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Stepper;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import java.util.function.IntConsumer;

/**
 * The legal steps in a box that cross a one-way fence. Scans take every fence for a two-way one, so the ends of these
 * steps are portals, as the ends of links are, and each step is an edge of its own. It is immutable.
 */
final class OneWaySteps {
    private final Rules rules;
    private final IntIndex ends = new IntIndex();
    /** For each end: a bit for each move that leaves it, and above those one for each that arrives. */
    private final IntList moves = new IntList();

    OneWaySteps(Ground ground, Rules rules, Box box, Passages passages) {
        this.rules = rules;
        if (!passages.hasOneWayFences()) {
            return;
        }
        Stepper stepper = new Stepper(rules);
        for (int next = 0; next < rules.count(); next++) {
            int move = next;
            int dx = rules.dx(move);
            int dy = rules.dy(move);
            Bitboard starts = passages.open().blank().with((x, y) -> passages.crossings(x, y, dx, dy));
            starts.forEach((column, row) -> {
                int x = box.left() + column - 1;
                int y = box.top() + row - 1;
                if (stepper.cost(ground, x, y, move) != Rules.NEVER) {
                    mark(Cell.at(x, y), move);
                    mark(Cell.at(x + dx, y + dy), rules.count() + move);
                }
            });
        }
    }

    boolean isEnd(int cell) {
        return ends.find(cell) >= 0;
    }

    void forEachEnd(IntConsumer visitor) {
        for (int end = 0; end < ends.size(); end++) {
            visitor.accept(ends.key(end));
        }
    }

    /** Shows the other end of each step that leaves a cell or, going backward, arrives at it. */
    void forEachAt(int cell, boolean backward, IntConsumer visitor) {
        int end = ends.find(cell);
        for (int move = 0; end >= 0 && move < rules.count(); move++) {
            if ((moves.get(end) >> (backward ? rules.count() + move : move) & 1) != 0) {
                visitor.accept(backward ? cell - rules.offset(move) : cell + rules.offset(move));
            }
        }
    }

    private void mark(int cell, int bit) {
        int end = ends.add(cell);
        if (end == moves.size()) {
            moves.add(0);
        }
        moves.set(end, moves.get(end) | 1 << bit);
    }
}
