package dev.waybake.jobs.demo;

import dev.waybake.Behaviours;
import dev.waybake.Cells;
import dev.waybake.Navigator;
import dev.waybake.Route;
import dev.waybake.RouteTables;
import dev.waybake.Side;
import dev.waybake.Status;
import dev.waybake.Watcher;
import dev.waybake.World;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A scene on the sample map, played by real queries. The player walks into the yard and looks east. Then the four NPCs
 * set off, one cell a tick, and a door shuts in the chaser's face.
 */
final class Scene {
    static final Rectangle DOOR = new Rectangle(38, 24, 1, 2);

    private static final Point YARD = new Point(30, 15);
    private static final double SIGHT = 9.8;
    private static final double ATTACK_RANGE = 1.5;
    private static final double FLEE_BUDGET = 36;
    private static final double WEAVE_WIDTH = 4;
    private static final double SHUTS_WITHIN = 3;

    private final World world;
    private final Navigator navigator;
    private final Behaviours behaviours;
    private final Route route = new Route();
    private final Watcher watcher = new Watcher().facing(1, 0).radius(SIGHT);
    private final Cells threats = new Cells();
    private final Map<Role, List<Point>> trails = new EnumMap<>(Role.class);
    private final Map<Role, List<Point>> plans = new EnumMap<>(Role.class);
    private boolean doorShut;

    /** One tick: where each has been, up to where it now stands, and where it means to go. */
    record Moment(Map<Role, List<Point>> trails, Map<Role, List<Point>> plans, Cells watched, boolean doorShut) {
        List<Point> trail(Role role) {
            return trails.getOrDefault(role, List.of());
        }

        List<Point> plan(Role role) {
            return plans.getOrDefault(role, List.of());
        }
    }

    Scene(RouteTables tables) {
        world = new World(tables);
        navigator = world.navigator();
        behaviours = new Behaviours(navigator);
        for (Role role : Role.values()) {
            trails.put(role, List.of(role.start()));
        }
        watchFrom(YARD);
    }

    List<Moment> play() {
        List<Moment> moments = new ArrayList<>();
        plan(Role.PLAYER);
        walkOut(moments);
        List.of(Role.CHASER, Role.FLANKER, Role.COWARD, Role.WEAVER).forEach(this::plan);
        walkOut(moments);
        moments.add(moment());
        return moments;
    }

    /** The query by which this role finds its way from a cell. */
    Status ask(Role role, Point from) {
        return switch (role) {
            case PLAYER -> navigator.route(from.x, from.y, YARD.x, YARD.y, route);
            case CHASER -> behaviours.chase(from.x, from.y, YARD.x, YARD.y, ATTACK_RANGE, route);
            case FLANKER -> behaviours.flank(from.x, from.y, watcher, Side.LEFT, route);
            case COWARD -> behaviours.flee(from.x, from.y, FLEE_BUDGET, threats, route);
            case WEAVER -> behaviours.weave(from.x, from.y, YARD.x - 1, YARD.y + 1, WEAVE_WIDTH, route);
        };
    }

    void shutDoor() {
        world.block(DOOR.x, DOOR.y, DOOR.width, DOOR.height);
        doorShut = true;
    }

    private void walkOut(List<Moment> moments) {
        while (plans.values().stream().anyMatch(plan -> !plan.isEmpty())) {
            moments.add(moment());
            plans.replaceAll(this::step);
            if (!doorShut && place(Role.CHASER).distance(DOOR.getLocation()) <= SHUTS_WITHIN) {
                shutDoor();
                List.copyOf(plans.keySet()).stream().filter(this::needsDoor).forEach(this::plan);
            }
        }
    }

    private boolean needsDoor(Role role) {
        return plans.getOrDefault(role, List.of()).stream().anyMatch(DOOR::contains);
    }

    /** Takes a plan's first step, and returns the rest. */
    private List<Point> step(Role role, List<Point> plan) {
        if (plan.isEmpty()) {
            return plan;
        }
        List<Point> trail = new ArrayList<>(trail(role));
        trail.add(plan.get(0));
        trails.put(role, trail);
        return plan.subList(1, plan.size());
    }

    private void plan(Role role) {
        Status status = ask(role, place(role));
        if (status != Status.FOUND) {
            throw new IllegalStateException("The demo's " + role + " got " + status.label());
        }
        List<Point> cells = new ArrayList<>();
        for (int i = 1; i < route.cellCount(); i++) {
            cells.add(new Point(route.cellX(i), route.cellY(i)));
        }
        plans.put(role, cells);
    }

    private Moment moment() {
        watchFrom(place(Role.PLAYER));
        Cells watched = new Cells();
        behaviours.watched(watcher, watched);
        watchFrom(YARD);
        return new Moment(new EnumMap<>(trails), new EnumMap<>(plans), watched, doorShut);
    }

    private void watchFrom(Point player) {
        watcher.at(player.x, player.y);
        threats.clear().add(player.x, player.y);
    }

    private Point place(Role role) {
        return trail(role).get(trail(role).size() - 1);
    }

    private List<Point> trail(Role role) {
        return Objects.requireNonNull(trails.get(role));
    }
}
