package dev.waybake;

import dev.waybake.internal.edit.MapName;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.traffic.Fleet;
import dev.waybake.internal.traffic.Footing;
import dev.waybake.internal.traffic.SavedFleet;
import dev.waybake.internal.traffic.Unit;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import org.jspecify.annotations.Nullable;

/**
 * Units that move together, a step at a time, and never overlap, swap places or cross diagonals. One that has arrived
 * steps aside for others and goes back. It follows its world's edits, belongs to one thread at a time, gives the same
 * moves on every machine, and allocates nothing once warm.
 */
public final class Traffic {
    /** What {@link #unitAt} gives for a cell that is free. */
    public static final int NOBODY = -1;

    /** The least speed of a unit. */
    public static final double SLOWEST = 0.001;

    private final World world;
    private final MapInfo map;
    /** For each profile, once it has had a unit. */
    private final @Nullable Footing[] footings;

    private Fleet fleet;
    private World.State seen;
    private @Nullable MapName name;

    /** Traffic with no units yet. */
    public Traffic(World world) {
        this.world = world;
        map = world.map().info();
        footings = new Footing[world.options().profiles().size()];
        fleet = new Fleet(map.width(), map.height());
        seen = world.state();
    }

    /** Adds a unit of the default profile, and returns its number. Numbers count up from 0 and are never used again. */
    public int add(int x, int y) {
        return add(x, y, Profile.DEFAULT.name());
    }

    /** Adds a unit of the named profile. One that would be on a wall or on another unit is refused. */
    public int add(int x, int y, String profile) {
        catchUp();
        Footing footing = footing(profile);
        return fleet.add(footing, freeCell(footing, x, y, fleet.nextNumber())).number();
    }

    /** Takes a unit off the map. */
    public void remove(int unit) {
        fleet.remove(unit(unit));
    }

    /** Puts a unit on another cell at once. One that had arrived or was holding stays there; any other keeps its goal. */
    public void put(int unit, int x, int y) {
        Unit body = unit(unit);
        catchUp();
        fleet.put(body, freeCell(body.footing(), x, y, unit));
    }

    /**
     * Gives a unit a goal, and says how it stands. Units that are sent to one cell gather on the free cells nearest to
     * it. For a target that moves, send them again at each step.
     */
    public Progress send(int unit, int goalX, int goalY) {
        Unit body = unit(unit);
        if (!map.contains(goalX, goalY)) {
            throw new BadInputException(
                    "Unit " + unit + " cannot be sent to " + goalX + "," + goalY + ", which is off the map");
        }
        catchUp();
        fleet.send(body, cell(goalX, goalY));
        return progress(unit);
    }

    /** Stops a unit where it is. Until it is next sent it steps aside for nobody, and others go round it. */
    public void hold(int unit) {
        fleet.hold(unit(unit));
    }

    /** Lets a unit move in only this share of the steps: at 0.5 in every other. A new unit's speed is 1. */
    public void setSpeed(int unit, double speed) {
        Unit body = unit(unit);
        if (!(speed >= SLOWEST && speed <= 1)) {
            throw new BadInputException("The speed of unit " + unit + " is " + speed + "; give " + SLOWEST
                    + " to 1, where 1 is a move in every step");
        }
        body.setSpeed(speed);
    }

    /** Has each unit make one legal move, or wait. */
    public void step() {
        catchUp();
        fleet.step();
    }

    /** The column of a unit; for a larger body, of its top left cell. */
    public int x(int unit) {
        return Cell.x(unit(unit).cell()) + map.originX();
    }

    /** The row of a unit. */
    public int y(int unit) {
        return Cell.y(unit(unit).cell()) + map.originY();
    }

    /** The link that a unit took in the last step, or null. */
    public @Nullable Link link(int unit) {
        return unit(unit).link();
    }

    /** How a unit is getting on, as of the last step or order. */
    public Progress progress(int unit) {
        Unit body = unit(unit);
        if (body.holds()) {
            return Progress.HOLDING;
        }
        if (body.isLost()) {
            return Progress.UNREACHABLE;
        }
        if (body.isResting()) {
            return Progress.ARRIVED;
        }
        return body.isStuck() ? Progress.STUCK : Progress.MOVING;
    }

    /** The unit whose body covers a cell, or {@link #NOBODY}. */
    public int unitAt(int x, int y) {
        Unit body = map.contains(x, y) ? fleet.unitAt(cell(x, y)) : null;
        return body == null ? NOBODY : body.number();
    }

    /** How many units have been added, those since removed included. */
    public int added() {
        return fleet.nextNumber();
    }

    /** Whether a unit has this number and has not been removed. */
    public boolean has(int unit) {
        return fleet.unit(unit) != null;
    }

    /** The units and their orders, without the world's edits. */
    public byte[] save() {
        catchUp();
        return SavedFleet.save(fleet, name());
    }

    /** Replaces all units with saved ones, which go on just as they would have. Restore the world's edits first. */
    public void restore(byte[] bytes) {
        catchUp();
        Fleet saved = new Fleet(map.width(), map.height());
        SavedFleet.restore(bytes, name(), this::footing, saved);
        fleet = saved;
    }

    @SuppressWarnings("ReferenceEquality")
    private void catchUp() {
        World.State now = world.state();
        if (now == seen) {
            return;
        }
        if (now.edits() != seen.edits()) {
            fleet.noteEdits();
        }
        seen = now;
        for (Footing footing : footings) {
            if (footing != null) {
                footing.catchUp();
            }
        }
    }

    private Footing footing(String profile) {
        int index = world.options().indexOf(profile);
        Footing footing = footings[index];
        if (footing == null) {
            Navigator nav = world.navigator(profile);
            footing = new Footing(profile, nav::live, nav::walled);
            footings[index] = footing;
        }
        return footing;
    }

    /** Refuses a cell where this unit cannot be put. */
    private int freeCell(Footing footing, int x, int y, int unit) {
        String obstacle = map.contains(x, y) ? obstacle(footing, x, y, unit) : "off the map";
        if (obstacle != null) {
            throw new BadInputException((has(unit) ? "Unit " + unit : "A unit") + " at " + x + "," + y + " would be "
                    + obstacle + "; give a free cell where its body fits");
        }
        return cell(x, y);
    }

    private @Nullable String obstacle(Footing footing, int x, int y, int unit) {
        if (!footing.map().isGround(cell(x, y))) {
            return footing.size() > 1 && footing.map().hasFences() ? "on a wall or across a fence" : "on a wall";
        }
        for (int i = 0; i < footing.size() * footing.size(); i++) {
            int other = unitAt(x + i % footing.size(), y + i / footing.size());
            if (other != NOBODY && other != unit) {
                return "on unit " + other;
            }
        }
        return null;
    }

    private Unit unit(int number) {
        Unit unit = fleet.unit(number);
        if (unit == null) {
            boolean removed = number >= 0 && number < added();
            throw new BadInputException("There is no unit " + number
                    + (removed ? ", since it was removed" : "; give a number that was returned when a unit was added"));
        }
        return unit;
    }

    private int cell(int x, int y) {
        return Cell.at(x - map.originX(), y - map.originY());
    }

    private MapName name() {
        if (name == null) {
            name = MapName.of(world.map());
        }
        return name;
    }
}
