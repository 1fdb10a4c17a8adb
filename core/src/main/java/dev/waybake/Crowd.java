package dev.waybake;

import org.jspecify.annotations.Nullable;

/**
 * Any number of NPCs that hunt one target, or the nearest of many. The targets' half of the work is done once and
 * shared by those who ask, and the more ask, the more they share. It follows its navigator's edits and profile, belongs
 * to that navigator's thread, and allocates nothing once warm.
 */
public final class Crowd {
    private final SharedGoals targets;

    /** A crowd of any size, with no target yet. */
    public Crowd(Navigator nav) {
        targets = new SharedGoals(nav, false);
    }

    /** The same as {@link #Crowd(Navigator)}, since a crowd learns its size as members ask. */
    public Crowd(Navigator nav, int size) {
        this(nav);
        Arguments.positive(size, "crowd's size");
    }

    /** Hunts a cell, which may be a wall, until a cell of the body is within the range of it as the crow flies. */
    public Crowd target(int x, int y, double attackRange) {
        targets.aim(x, y, Arguments.notNegative(attackRange, "range"), false);
        return this;
    }

    /** As {@link #target}, but that cell of the body must also have the target in sight. */
    public Crowd targetInSight(int x, int y, double attackRange) {
        targets.aim(x, y, Arguments.notNegative(attackRange, "range"), true);
        return this;
    }

    /** As {@link #target}, but each member hunts whichever of these cells is cheapest for it. The list is copied. */
    public Crowd targets(Cells cells, double attackRange) {
        targets.aim(cells, Arguments.notNegative(attackRange, "range"));
        return this;
    }

    /** Writes the first move of a cheapest route into range. An NPC that is in range stays where it is. */
    public Status nextStep(int x, int y, NextStep out) {
        return targets.nextStep(x, y, null, out);
    }

    /** As {@link #nextStep(int, int, NextStep)}, with more walls. They may include the members and the targets. */
    public Status nextStep(int x, int y, @Nullable Blockers blockers, NextStep out) {
        return targets.nextStep(x, y, blockers, out);
    }

    /** Writes a cheapest route into range; {@link Status#GOAL_BLOCKED} if the body can stand nowhere in range. */
    public Status route(int x, int y, Route out) {
        return targets.route(x, y, null, out);
    }

    /** As {@link #route(int, int, Route)}, with more walls. They may include the members and the targets. */
    public Status route(int x, int y, @Nullable Blockers blockers, Route out) {
        return targets.route(x, y, blockers, out);
    }

    /** The cost of a cheapest route into range; infinite when there is none. */
    public double distance(int x, int y) {
        return targets.distance(x, y, null);
    }

    /** As {@link #distance(int, int)}, with more walls. They may include the members and the targets. */
    public double distance(int x, int y, @Nullable Blockers blockers) {
        return targets.distance(x, y, blockers);
    }
}
