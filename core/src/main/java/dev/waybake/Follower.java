package dev.waybake;

import dev.waybake.internal.behaviour.Glide;
import dev.waybake.internal.behaviour.Smoother;
import dev.waybake.internal.behaviour.Walker;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Link;
import dev.waybake.map.WorldGrid;
import org.jspecify.annotations.Nullable;

/**
 * One NPC that walks to a goal as time passes, and plans again when its goal moves or an edit bars its way. It uses its
 * navigator's edits and profile, belongs to that navigator's thread, and allocates nothing once warm.
 */
public final class Follower {
    private final Navigator nav;
    private final WorldGrid grid;
    private final Walker walker;
    private final Smoother smoother;
    private final Glide glide;
    private final Route route = new Route();
    private final Waypoints line = new Waypoints();

    private int goalX;
    private int goalY;
    private double speed = 1;
    private boolean smooth;
    private boolean mustPlan;
    /** The points that it is walking: its route's, or its line's. */
    private Waypoints points = line;

    private Progress progress = Progress.ARRIVED;
    private World.@Nullable State shared;
    private Npc.@Nullable State own;
    private float headingX = 1;
    private float headingY;

    /** An NPC that stands on a cell, with a speed of 1 and no goal. Its position is in the grid's world units. */
    public Follower(Navigator nav, WorldGrid grid, int x, int y) {
        this.nav = nav;
        this.grid = grid;
        walker = new Walker(nav.live());
        smoother = new Smoother(walker);
        glide = new Glide(walker);
        goalX = x;
        goalY = y;
        put(x, y);
    }

    /** Puts it on a cell at once. If it was on its way, it goes on from there. */
    public Follower put(int x, int y) {
        walker.use(nav.live());
        Status status = nav.checkStart(x, y);
        if (status != Status.FOUND) {
            throw new BadInputException("A follower at " + x + "," + y + " would be "
                    + (status == Status.OUTSIDE ? "off the map" : "on a wall or across a fence")
                    + "; give a cell where its body fits");
        }
        glide.put(nav.cell(x, y));
        if (progress == Progress.ARRIVED) {
            goalX = x;
            goalY = y;
        }
        mustPlan = true;
        return this;
    }

    /** Sets the cell that it walks to. Setting the same goal again costs nothing, so call it each frame for one that moves. */
    public Follower goal(int x, int y) {
        if (x != goalX || y != goalY) {
            goalX = x;
            goalY = y;
            mustPlan = true;
            progress = Progress.MOVING;
        }
        return this;
    }

    /** Sets the cost that it covers in a second: so many cells of plain ground, and fewer of dear ground. */
    public Follower speed(double costPerSecond) {
        speed = Arguments.finite(costPerSecond, "speed");
        return this;
    }

    /** Sets whether it follows straight lines at any angle, as {@link Queries#smooth} gives them. */
    public Follower smooth(boolean atAnyAngle) {
        mustPlan |= smooth != atAnyAngle;
        smooth = atAnyAngle;
        return this;
    }

    /** Moves it on by the time that has passed, but not past the start of a link, so that the game sees every link. */
    @SuppressWarnings("ReferenceEquality")
    public Progress update(double seconds) {
        double time = Arguments.finite(seconds, "time") * speed;
        walker.use(nav.live());
        if (shared != nav.shared() || own != nav.own()) {
            noteEdits();
        }
        for (time = glide.advance(time); glide.isBetweenStrides(); time = glide.advance(time)) {
            if (mustPlan && !(glide.endsInLeap() && canLand())) {
                plan();
            }
            if (progress == Progress.UNREACHABLE || !glide.next(points)) {
                progress = progress == Progress.UNREACHABLE ? progress : Progress.ARRIVED;
                break;
            }
            if (glide.link() != null) {
                break;
            }
            turn();
        }
        return progress;
    }

    /** How it is getting on: {@link Progress#MOVING}, {@link Progress#ARRIVED} or {@link Progress#UNREACHABLE}. */
    public Progress progress() {
        return progress;
    }

    /** The world x of the middle of its body. */
    public float x() {
        return (float) grid.pointX(column(), row());
    }

    /** The world y of the middle of its body. */
    public float y() {
        return (float) grid.pointY(column(), row());
    }

    /** The world x of the direction in which it last moved, whose length is 1. */
    public float headingX() {
        return headingX;
    }

    /** The world y of that direction. */
    public float headingY() {
        return headingY;
    }

    /** The column of the cell that it is nearest to; for a larger body, of its top left cell. */
    public int cellX() {
        return Cell.x(glide.here()) + nav.map().originX();
    }

    /** The row of that cell. */
    public int cellY() {
        return Cell.y(glide.here()) + nav.map().originY();
    }

    /** The link that it is taking, or null. It stays at the link's start for the time of its cost, and then is at its end. */
    public @Nullable Link link() {
        return glide.link();
    }

    /** How much of that time has passed, from 0 to 1. */
    public double linkShare() {
        return glide.link() == null ? 0 : glide.share();
    }

    /** The route that it is following, which is its own: read it, and give it to no query. */
    public Route route() {
        return route;
    }

    private void noteEdits() {
        boolean sameProfile = own != null && own.profile() == nav.profile();
        shared = nav.shared();
        own = nav.own();
        if (glide.shunWall()) {
            turn();
            mustPlan = true;
        }
        mustPlan = mustPlan || !sameProfile || progress == Progress.UNREACHABLE || isBarred();
    }

    private boolean isBarred() {
        if (progress != Progress.MOVING) {
            return false;
        }
        return smooth
                ? !nav.isWalkable(route) || !smoother.isClear(line, glide.passed())
                : !nav.isWalkable(route, glide.passed());
    }

    /** Whether the leap that it is in can still be finished. */
    private boolean canLand() {
        int end = glide.passed() + 1;
        while (end < points.count() && points.leg(end) == Waypoints.MID_LEAP) {
            end++;
        }
        for (int leg = glide.passed() + 1; leg <= end; leg++) {
            for (int cell = points.cell(leg - 1); cell != points.cell(leg); ) {
                int next = Cell.toward(cell, points.cell(leg));
                if (walker.smallStepCost(cell, next) >= Rules.NEVER) {
                    return false;
                }
                cell = next;
            }
        }
        return true;
    }

    private void plan() {
        mustPlan = false;
        int x = Cell.x(glide.cell()) + nav.map().originX();
        int y = Cell.y(glide.cell()) + nav.map().originY();
        progress = nav.route(x, y, goalX, goalY, route) == Status.FOUND ? Progress.MOVING : Progress.UNREACHABLE;
        line.clear();
        if (smooth) {
            smoother.smooth(route.waypoints(), line);
        }
        points = smooth ? line : route.straightLegs();
        glide.restart(smooth);
    }

    private void turn() {
        double columns = walker.plane().columns(glide.dx());
        double rows = walker.plane().rows(glide.dy());
        double dx = grid.pointX(columns, rows) - grid.pointX(0, 0);
        double dy = grid.pointY(columns, rows) - grid.pointY(0, 0);
        double length = Math.sqrt(dx * dx + dy * dy);
        if (length > 0) {
            headingX = (float) (dx / length);
            headingY = (float) (dy / length) + 0;
        }
    }

    /** Where the middle of its body is, as {@link WorldGrid#pointX} takes it. */
    private double column() {
        return nav.map().originX()
                + walker.plane().columns(glide.x())
                + (walker.map().size() - 1) / 2.0;
    }

    private double row() {
        return nav.map().originY()
                + walker.plane().rows(glide.y())
                + (walker.map().size() - 1) / 2.0;
    }
}
