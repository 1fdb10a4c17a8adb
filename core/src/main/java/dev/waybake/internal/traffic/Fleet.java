package dev.waybake.internal.traffic;

import dev.waybake.internal.live.CellBits;
import dev.waybake.internal.space.Cell;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Units, their orders and their steps. Callers have checked every cell, and have each {@link Footing} caught up. */
public final class Fleet {
    /** The moves of stale ways that one step plans again, so that an edit costs no step much. */
    private static final int REPLANNED_MOVES = 8192;
    /** What any plan counts as, in moves, and one that finds no route. */
    private static final int LEAST_PLAN = 8;

    private static final int FAILED_PLAN = 128;

    final Roster roster;

    private final Guide guide;
    private final RightOfWay rightOfWay;
    private final Detours detours = new Detours();
    private final List<Unit> yielding = new ArrayList<>();

    /** A fleet with no units, on a map of this size. */
    public Fleet(int width, int height) {
        roster = new Roster(width, height);
        guide = new Guide(roster);
        rightOfWay = new RightOfWay(roster, new CellBits(width, height));
    }

    /** The number that the next unit will get. */
    public int nextNumber() {
        return roster.numbered.size();
    }

    public @Nullable Unit unit(int number) {
        return number >= 0 && number < nextNumber() ? roster.numbered.get(number) : null;
    }

    /** The unit whose body covers a cell. */
    public @Nullable Unit unitAt(int cell) {
        return roster.bodies.at(cell);
    }

    public Unit add(Footing footing, int cell) {
        Unit unit = new Unit(nextNumber(), footing, cell);
        roster.add(unit);
        guide.plan(unit);
        return unit;
    }

    public void remove(Unit unit) {
        roster.remove(unit);
    }

    /** Puts a unit on another cell. It keeps its goal, unless it was resting. */
    public void put(Unit unit, int cell) {
        boolean held = unit.holds;
        int goal = unit.isResting() && !unit.lost ? cell : unit.goal;
        roster.setHolding(unit, false);
        roster.bodies.free(unit, unit.cell);
        unit.cell = cell;
        roster.bodies.give(unit, cell);
        unit.way.clear();
        if (held) {
            hold(unit);
        } else {
            guide.send(unit, goal);
        }
    }

    public void send(Unit unit, int goal) {
        roster.setHolding(unit, false);
        if (goal != unit.goal || (unit.lost && (unit.stale || roster.changed))) {
            guide.send(unit, goal);
        }
    }

    public void hold(Unit unit) {
        guide.pin(unit);
        roster.setHolding(unit, true);
    }

    /** Notes that the map has been edited. */
    public void noteEdits() {
        roster.changed = true;
    }

    public void step() {
        List<Unit> moved = rightOfWay.chosen;
        for (int i = 0; i < moved.size(); i++) {
            moved.get(i).link = null;
        }
        markStale();
        planStale();
        for (int i = 0; i < roster.active.size(); i++) {
            guide.prepare(roster.active.get(i));
        }
        rightOfWay.choose();
        for (int i = 0; i < moved.size(); i++) {
            if (moved.get(i).next != moved.get(i).cell) {
                roster.bodies.free(moved.get(i), moved.get(i).cell);
            }
        }
        for (int i = 0; i < moved.size(); i++) {
            move(moved.get(i));
        }
        reorder();
        roster.clock += Unit.TICKS;
    }

    private void markStale() {
        for (int i = 0; (roster.changed || roster.places.vacated) && i < roster.all.size(); i++) {
            Unit unit = roster.all.get(i);
            if (roster.changed || (unit.place != Cell.NONE && unit.place != unit.goal && !unit.lost)) {
                roster.markStale(unit);
            }
        }
        roster.changed = false;
        roster.places.vacated = false;
    }

    /** Takes up the round of stale units where the last step left it. */
    private void planStale() {
        int left = roster.anyStale ? roster.all.size() : 0;
        roster.anyStale = false;
        for (int budget = REPLANNED_MOVES; left > 0 && budget > 0; left--) {
            roster.nextStale = (roster.nextStale + 1) % roster.all.size();
            Unit unit = roster.all.get(roster.nextStale);
            if (unit.stale) {
                guide.plan(unit);
                budget -= unit.lost ? FAILED_PLAN : LEAST_PLAN + unit.way.size();
            }
        }
        roster.anyStale |= left > 0;
    }

    private void move(Unit unit) {
        int to = unit.next;
        unit.next = Cell.NONE;
        if (to == unit.cell) {
            return;
        }
        boolean guided = detours.divert(unit, to);
        unit.link = unit.footing.link(unit.cell, to);
        unit.cell = to;
        unit.readyAt = Math.max(unit.readyAt, roster.clock - Unit.TICKS + 1) + unit.period;
        roster.bodies.give(unit, to);
        if (!guided || unit.way.hasStrayed()) {
            guide.plan(unit);
        }
        roster.wake(unit);
    }

    /** Drops those that have arrived. One that gets nowhere goes last, so that whoever it faces can try instead. */
    private void reorder() {
        List<Unit> active = roster.active;
        int kept = 0;
        for (int i = 0; i < active.size(); i++) {
            Unit unit = active.get(i);
            unit.stalled = unit.way.size() < unit.fewest ? 0 : unit.stalled + 1;
            unit.fewest = Math.min(unit.fewest, unit.way.size());
            if (unit.way.isEmpty() && (unit.isResting() || unit.lost)) {
                unit.active = false;
                unit.stalled = 0;
            } else if (unit.stalled > 0 && unit.stalled % unit.patience() == 0) {
                yielding.add(unit);
            } else {
                active.set(kept++, unit);
            }
        }
        for (int i = 0; i < yielding.size(); i++) {
            active.set(kept++, yielding.get(i));
        }
        yielding.clear();
        while (active.size() > kept) {
            active.remove(active.size() - 1);
        }
    }
}
