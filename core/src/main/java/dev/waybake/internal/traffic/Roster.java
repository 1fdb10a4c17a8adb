package dev.waybake.internal.traffic;

import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.space.Cell;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that lasts from one step to the next: the units, their cells and places, and their order. */
final class Roster {
    /** By number; null once removed. */
    final List<@Nullable Unit> numbered = new ArrayList<>();

    final List<Unit> all = new ArrayList<>();
    /** Those with somewhere to go. The one that has been on its way longest comes first, and has right of way. */
    final List<Unit> active = new ArrayList<>();

    final CellOwners bodies;
    final Places places;

    /** The cells under all the bodies. */
    int area;

    long clock;
    /** Whether any unit may be stale, and the index in {@link #all} of the next to be looked at. */
    boolean anyStale;

    int nextStale;
    /** Whether every unit should become stale before the next step. */
    boolean changed;

    /** The cells of those that hold their ground, and a number that stays the same only while they do. */
    final CellSet held = new CellSet();

    long heldVersion;
    int holders;

    Roster(int width, int height) {
        bodies = new CellOwners(width, height);
        places = new Places(new CellOwners(width, height));
    }

    void add(Unit unit) {
        while (numbered.size() < unit.number) {
            numbered.add(null);
        }
        numbered.add(unit);
        all.add(unit);
        area += unit.area();
        bodies.reserve(area);
        places.claims.reserve(area);
        bodies.give(unit, unit.cell);
    }

    void remove(Unit unit) {
        setHolding(unit, false);
        places.assign(unit, Cell.NONE);
        bodies.free(unit, unit.cell);
        area -= unit.area();
        numbered.set(unit.number, null);
        all.remove(unit);
        active.remove(unit);
    }

    /** Makes sure that a unit that is not on its place is active. */
    void wake(Unit unit) {
        if (!unit.active && !unit.isResting()) {
            unit.active = true;
            active.add(unit);
        }
    }

    void markStale(Unit unit) {
        unit.stale = true;
        anyStale = true;
    }

    void setHolding(Unit unit, boolean holds) {
        if (unit.holds == holds) {
            return;
        }
        unit.holds = holds;
        holders += holds ? 1 : -1;
        heldVersion++;
        changed = true;
        for (int i = 0; i < unit.area(); i++) {
            if (holds) {
                held.add(unit.part(unit.cell, i));
            } else {
                held.toggle(unit.part(unit.cell, i));
            }
        }
        if (holders == 0) {
            held.clear();
        }
    }
}
