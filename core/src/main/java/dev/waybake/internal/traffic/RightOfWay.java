package dev.waybake.internal.traffic;

import dev.waybake.internal.live.CellBits;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses one step's moves by priority inheritance with backtracking (Okumura and others, 2022). A unit reserves the
 * cell that it wants and has whoever stands there choose next; if that one cannot leave, it tries its next best.
 */
@SuppressWarnings("ReferenceEquality")
final class RightOfWay {
    /** The longest chain of pushes, which keeps the recursion within a small thread's stack. */
    private static final int DEEPEST = 400;

    /** The units that have chosen in this step. */
    final List<Unit> chosen = new ArrayList<>();

    private final Roster roster;
    private final CellOwners bodies;
    private final CellBits reserved;
    private final Options options;
    private final Corridors corridors;
    private long now;
    private boolean anyLarge;
    private int depth;
    /** How many of the chain are larger than a cell. They push several at once, so may fail after one has moved. */
    private int large;

    RightOfWay(Roster roster, CellBits reserved) {
        this.reserved = reserved;
        this.roster = roster;
        bodies = roster.bodies;
        options = new Options(bodies);
        corridors = new Corridors(bodies);
    }

    /** Sets {@code next} for the active units, and for all that they push. */
    void choose() {
        List<Unit> units = roster.active;
        now = roster.clock;
        anyLarge = roster.area > roster.all.size();
        chosen.clear();
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            Unit ahead = unit.way.size() < 2 ? null : bodies.at(unit.way.next());
            if (ahead != null && ahead.overtaker == null && corridors.mustLetBy(ahead, unit)) {
                ahead.overtaker = unit;
            }
        }
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            if (unit.next == Cell.NONE && !unit.way.isEmpty()) {
                askForRoom(unit);
                choose(unit, null);
            }
        }
        for (int i = 0; i < chosen.size(); i++) {
            chosen.get(i).takeBodyFrom(reserved, chosen.get(i).next);
            chosen.get(i).overtaker = null;
        }
    }

    /** Has those in a unit's way begin to step aside, if that takes several moves. Pushed, they could only back away. */
    private void askForRoom(Unit unit) {
        for (int i = 0; anyLarge && i < unit.area() && canMove(unit); i++) {
            Unit ahead = bodies.at(unit.part(unit.way.next(), i));
            if (ahead != null && ahead != unit && ahead.next == Cell.NONE && canMove(ahead)) {
                boolean leads = !ahead.way.isEmpty() && unit.way.next() == unit.cell + ahead.way.next() - ahead.cell;
                if (!leads && ahead.hindrance(ahead.cell, unit) > 1) {
                    stepAside(ahead, unit);
                }
            }
        }
    }

    private void stepAside(Unit unit, Unit asker) {
        asker.addBodyTo(reserved, asker.cell);
        int first = options.end();
        options.list(unit, asker, reserved, now);
        large++;
        for (int i = first, end = options.end(); i < end; i++) {
            int cell = options.cell(i);
            if (unit.hindrance(cell, asker) < unit.hindrance(unit.cell, asker) && tries(unit, cell)) {
                chosen.add(unit);
                break;
            }
        }
        large--;
        options.dropFrom(first);
        asker.takeBodyFrom(reserved, asker.cell);
    }

    /** Says whether the unit moves. If it stays, it takes its cells back from its pusher. */
    private boolean choose(Unit unit, @Nullable Unit pusher) {
        chosen.add(unit);
        depth++;
        large += unit.size > 1 ? 1 : 0;
        boolean moves = canMove(unit) && (goesOn(unit) || triesAll(unit, pusher));
        large -= unit.size > 1 ? 1 : 0;
        depth--;
        if (!moves) {
            unit.next = unit.cell;
            unit.addBodyTo(reserved, unit.cell);
        }
        return moves;
    }

    private boolean canMove(Unit unit) {
        return !unit.holds && unit.readyAt <= now;
    }

    /** Takes the next cell of its way if nobody is there, or only one that is leaving by another way. */
    private boolean goesOn(Unit unit) {
        if (unit.way.isEmpty() || unit.overtaker != null || unit.isRestless(now)) {
            return false;
        }
        int cell = unit.way.next();
        Unit ahead = bodies.otherUnder(unit, cell);
        if (ahead == null && unit.size == 1) {
            boolean free = !reserved.has(cell) && !crosses(unit, cell);
            if (free) {
                unit.next = cell;
                unit.addBodyTo(reserved, cell);
            }
            return free;
        }
        boolean leaves = ahead == null
                || ahead.next != Cell.NONE
                || (ahead.overtaker == null && unit.way.size() > 1 && ahead.way.next() == unit.way.afterNext());
        return leaves && tries(unit, cell);
    }

    private boolean triesAll(Unit unit, @Nullable Unit pusher) {
        int first = options.end();
        options.list(unit, pusher, reserved, now);
        int end = options.end();
        Unit drawn = toDraw(unit, options.cell(first));
        if (drawn != null) {
            options.reverseFrom(first);
        }
        // Standing aside for one that follows must not mean pushing it back.
        int behind = drawn != null && drawn == unit.overtaker ? drawn.cell : Cell.NONE;
        boolean moves = false;
        for (int i = first; i < end && !moves; i++) {
            int cell = options.cell(i);
            if (cell == unit.cell && pusher == null) {
                break;
            }
            moves = cell != unit.cell && cell != behind && tries(unit, cell);
            if (moves && drawn != null && unit.way.next() != cell) {
                draw(drawn, unit.cell);
            }
        }
        options.dropFrom(first);
        return moves;
    }

    /** The unit that this one must back away from and change places with, if there is one. */
    private @Nullable Unit toDraw(Unit unit, int best) {
        if (unit.way.next() != best) {
            return null;
        }
        Unit ahead = bodies.at(best);
        boolean draws = ahead != null && ahead.next == Cell.NONE && !ahead.holds && corridors.mustDrawOut(unit, ahead);
        return draws ? ahead : unit.overtaker;
    }

    private void draw(Unit unit, int cell) {
        if (unit.next == Cell.NONE
                && canMove(unit)
                && unit.footing.cost(unit.cell, cell) < Rules.NEVER
                && unit.footing.cost(cell, unit.cell) < Rules.NEVER
                && tries(unit, cell)) {
            chosen.add(unit);
        }
    }

    /** Reserves a neighbour and pushes all that stand there, or else leaves the unit as it was. */
    private boolean tries(Unit unit, int cell) {
        if (!isOpen(unit, cell)) {
            return false;
        }
        unit.next = cell;
        unit.pushing = true;
        unit.addBodyTo(reserved, cell);
        boolean clear = true;
        for (int i = 0; i < unit.area() && clear; i++) {
            Unit there = bodies.at(unit.part(cell, i));
            clear = there == null || there.next != Cell.NONE || (depth < DEEPEST && choose(there, unit));
        }
        // One that was pushed by another may have stayed, and taken back its cells.
        for (int i = 0; i < unit.area() && clear && unit.size > 1; i++) {
            clear = !isKept(unit.part(cell, i));
        }
        unit.pushing = false;
        for (int i = 0; i < unit.area() && !clear; i++) {
            if (!isKept(unit.part(cell, i))) {
                reserved.remove(unit.part(cell, i));
            }
        }
        unit.next = clear ? cell : Cell.NONE;
        return clear;
    }

    /** Whether a cell is under a unit that has chosen to stay. */
    private boolean isKept(int cell) {
        Unit there = bodies.at(cell);
        return there != null && there.next == there.cell;
    }

    /** Whether a move agrees with all that have been chosen. */
    private boolean isOpen(Unit unit, int cell) {
        if (unit.meets(reserved, cell)) {
            return false;
        }
        for (int i = 0; i < unit.area(); i++) {
            Unit there = bodies.at(unit.part(cell, i));
            if (there != null && there != unit && there.next != Cell.NONE) {
                if (unit.overlaps(unit.cell, there, there.next) || (there.pushing && large > 0)) {
                    return false;
                }
            }
        }
        return !crosses(unit, cell);
    }

    /** Whether a move is a diagonal that crosses another's. */
    private boolean crosses(Unit unit, int cell) {
        int dx = Cell.x(cell) - Cell.x(unit.cell);
        int dy = Cell.y(cell) - Cell.y(unit.cell);
        for (int i = 0; Math.abs(dx) == 1 && Math.abs(dy) == 1 && i < unit.area(); i++) {
            int part = unit.part(unit.cell, i);
            if (movesBy(part + Cell.offset(dx, 0), Cell.offset(-dx, dy))
                    || movesBy(part + Cell.offset(0, dy), Cell.offset(dx, -dy))) {
                return true;
            }
        }
        return false;
    }

    private boolean movesBy(int cell, int offset) {
        Unit there = bodies.at(cell);
        return there != null && there.next != Cell.NONE && there.next - there.cell == offset;
    }
}
