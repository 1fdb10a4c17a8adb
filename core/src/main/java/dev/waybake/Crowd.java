package dev.waybake;

import dev.waybake.internal.behaviour.Hunt;
import dev.waybake.internal.behaviour.Range;
import dev.waybake.internal.behaviour.Walker;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;

/**
 * Any number of NPCs that hunt one target. The target's half of the work is done once and shared by those who ask,
 * until the target moves, the map is edited or the navigator answers some other query; so ask for them one after
 * another. It follows its navigator's edits and profile, belongs to that navigator's thread, and allocates nothing once
 * warm.
 */
public final class Crowd {
    private final Navigator nav;
    private final Walker walker;
    private final Range range;
    private final Hunt hunt;
    private boolean hasTarget;
    private int targetX;
    private int targetY;

    /** A crowd of one, or of a few, with no target yet. */
    public Crowd(Navigator nav) {
        this(nav, 1);
    }

    /**
     * A crowd of about this many. Where it is quicker, as on an edited map, a large crowd shares one flood of the cells
     * round the target, which takes up to a few kilobytes for each member.
     */
    public Crowd(Navigator nav, int size) {
        Arguments.positive(size, "crowd's size");
        this.nav = nav;
        walker = new Walker(nav.live());
        range = new Range(walker);
        hunt = new Hunt(walker, range, size);
    }

    /** Hunts a cell, which may be a wall, until a cell of the body is within the range of it as the crow flies. */
    public Crowd target(int x, int y, double attackRange) {
        return aim(x, y, attackRange, false);
    }

    /** As {@link #target}, but that cell of the body must also have the target in sight. */
    public Crowd targetInSight(int x, int y, double attackRange) {
        return aim(x, y, attackRange, true);
    }

    /** Writes the first move of a cheapest route into range. An NPC that is in range stays where it is. */
    public Status nextStep(int x, int y, NextStep out) {
        return out.read(x, y, route(x, y, false, out.route));
    }

    /** Writes a cheapest route into range; {@link Status#GOAL_BLOCKED} if the body can stand nowhere in range. */
    public Status route(int x, int y, Route out) {
        return route(x, y, true, out);
    }

    /** The cost of a cheapest route into range; infinite when there is none. */
    public double distance(int x, int y) {
        return begin(x, y) == Status.FOUND
                ? walker.rules().toCost(hunt.distanceFrom(nav.cell(x, y)))
                : Double.POSITIVE_INFINITY;
    }

    private Crowd aim(int x, int y, double attackRange, boolean inSight) {
        range.set(nav.cell(x, y), Arguments.notNegative(attackRange, "range"), inSight);
        hasTarget = true;
        targetX = x;
        targetY = y;
        return this;
    }

    private Status route(int x, int y, boolean whole, Route out) {
        Waypoints waypoints = out.begin(nav.map());
        Status ends = begin(x, y);
        if (ends != Status.FOUND) {
            return ends;
        }
        waypoints.add(nav.cell(x, y));
        long cost = hunt.routeFrom(nav.cell(x, y), whole, waypoints);
        return cost < Rules.NEVER || range.hasPlace() ? nav.finish(cost, out) : out.failed(Status.GOAL_BLOCKED);
    }

    private Status begin(int x, int y) {
        if (!hasTarget) {
            throw new IllegalStateException("The crowd has no target; call target() first");
        }
        walker.use(nav.live());
        return nav.map().contains(targetX, targetY) ? nav.checkEnds(x, y, x, y) : Status.OUTSIDE;
    }
}
