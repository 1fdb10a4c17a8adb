package dev.waybake.example;

import dev.waybake.Behaviours;
import dev.waybake.Cells;
import dev.waybake.Navigator;
import dev.waybake.Route;
import dev.waybake.Side;
import dev.waybake.Status;
import dev.waybake.Watcher;

/** An NPC: it asks for a route by its kind of behaviour, walks it, and asks again when things have changed. */
final class Creature {
    enum Kind {
        CHASE,
        FLANK,
        FLEE,
        WEAVE
    }

    private static final float CELLS_PER_SECOND = 3.5f;
    private static final double ATTACK_RANGE = 1.5;
    private static final double FLEE_BUDGET = 20;
    private static final double WEAVE_WIDTH = 4;

    /** A weave that was planned afresh at every step would never get to swing. */
    private static final int WEAVE_STEPS_PER_PLAN = 12;

    private final Kind kind;
    private final Walker body;
    private final Navigator nav;
    private final Behaviours behaviours;
    private final Route route = new Route();
    private final Cells threats = new Cells();
    private int reached;

    Creature(Kind kind, int x, int y, Navigator nav) {
        this.kind = kind;
        this.nav = nav;
        body = new Walker(x, y, CELLS_PER_SECOND);
        behaviours = new Behaviours(nav);
    }

    void update(float delta, Watcher player) {
        if (!body.advance(delta)) {
            return;
        }
        if (kind != Kind.WEAVE || isWeaveStale(player)) {
            plan(player);
            reached = 0;
        }
        if (!hasArrived()) {
            int x = route.cellX(reached + 1);
            int y = route.cellY(reached + 1);
            if (x != player.x() || y != player.y()) {
                body.stepTo(x, y, nav.distance(body.x(), body.y(), x, y));
                reached++;
            }
        }
    }

    /** With no way to go, the route is left empty and the creature waits. */
    private void plan(Watcher player) {
        int x = body.x();
        int y = body.y();
        Status status = switch (kind) {
            case CHASE -> behaviours.chaseIntoSight(x, y, player.x(), player.y(), ATTACK_RANGE, route);
            case FLANK -> behaviours.flank(x, y, player, Side.EITHER, route);
            case FLEE -> behaviours.flee(x, y, FLEE_BUDGET, threats.clear().add(player.x(), player.y()), route);
            case WEAVE -> behaviours.weave(x, y, player.x(), player.y(), WEAVE_WIDTH, route);
        };
        if (status == Status.CANNOT_FLANK) {
            behaviours.chaseIntoSight(x, y, player.x(), player.y(), ATTACK_RANGE, route);
        }
    }

    private boolean isWeaveStale(Watcher player) {
        int last = route.cellCount() - 1;
        if (hasArrived() || !nav.isWalkable(route)) {
            return true;
        }
        boolean playerMoved = route.cellX(last) != player.x() || route.cellY(last) != player.y();
        return playerMoved && reached >= WEAVE_STEPS_PER_PLAN;
    }

    private boolean hasArrived() {
        return reached >= route.cellCount() - 1;
    }

    Kind kind() {
        return kind;
    }

    Walker body() {
        return body;
    }

    Route route() {
        return route;
    }

    /** The index in its route of the cell that it is in. */
    int reached() {
        return reached;
    }
}
